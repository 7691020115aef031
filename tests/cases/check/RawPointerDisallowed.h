// A target may forbid raw pointers in reflected members. TObjectPtr members and raw parameters stay
// legal.
// set: NativePointerMemberBehavior=Disallow
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "RawPointerDisallowed.generated.h"

UCLASS()
class AHomingMine : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<AActor> Planter;

	UFUNCTION(BlueprintCallable, Category = "Mine")
	void Chase(AActor* NewVictim);

	UPROPERTY()
	AActor* Victim = nullptr; // expect error: Native pointer usage
};

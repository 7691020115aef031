// The header tool accepts an object pointer without UPROPERTY in silence, so the lint speaks. Weak
// pointers, parameters and return values are not its business.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "UntrackedMember.generated.h"

UCLASS()
class UPatrolRoute : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class ASentry : public AActor
{
	GENERATED_BODY()

public:
	void Follow(UPatrolRoute* NewRoute);
	UPatrolRoute* GetRoute() const;

	UPROPERTY()
	UPatrolRoute* DayRoute = nullptr;

	TWeakObjectPtr<AActor> LastIntruder;

	int32 Alertness = 0;
	float Patience = 5.0f;

	UPatrolRoute* NightRoute = nullptr; // expect warning: untracked-pointer
};

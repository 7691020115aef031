// The generated header must be the last include.
#pragma once

#include "CoreMinimal.h"
#include "IncludeAfterGenerated.generated.h"
#include "GameFramework/Actor.h" // expect error: the last #include

UCLASS()
class ADrawbridge : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Bridge")
	float SecondsToLower = 4.0f;

	UFUNCTION(BlueprintCallable, Category = "Bridge")
	void Lower();

	bool bLowered = false;
};

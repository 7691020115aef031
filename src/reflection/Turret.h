#pragma once

#include "GameFramework/Actor.h"
#include "Turret.generated.h"

UCLASS()
class SIEGE_API ATurret : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Combat")
	float Range = 1200.f;

	UPROPERTY()
	TObjectPtr<AActor> Target;

	int32 ShotsFired = 0;
};

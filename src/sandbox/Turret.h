#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Turret.generated.h"

UCLASS()
class UAimSolver : public UObject
{
	GENERATED_BODY()

public:
	int32 Solutions = 0;
};

UCLASS()
class ATurret : public AActor
{
	GENERATED_BODY()

public:
	ATurret();
	virtual void BeginPlay() override;
	virtual void Tick(float DeltaSeconds) override;

	UPROPERTY(EditAnywhere, Category = "Turret")
	float Range = 800.0f;

	TObjectPtr<UAimSolver> Solver;
};

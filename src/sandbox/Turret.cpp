#include "Turret.h"

ATurret::ATurret()
{
	PrimaryActorTick.bCanEverTick = true;
}

void ATurret::BeginPlay()
{
	Super::BeginPlay();
	Solver = NewObject<UAimSolver>(this);
}

void ATurret::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	Solver->Solutions += 1;
	if (Solver->Solutions % 1200 == 0)
	{
		UE_LOG(LogTemp, Log, TEXT("Still aiming"));
	}
}

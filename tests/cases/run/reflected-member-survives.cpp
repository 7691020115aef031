// With UPROPERTY the member is an edge from the actor, which its level holds, so the solver lasts
// exactly as long as the turret.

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
	ATurret() { PrimaryActorTick.bCanEverTick = true; }

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Solver = NewObject<UAimSolver>(this);
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Solver->Solutions += 1;
	}

	UPROPERTY()
	UAimSolver* Solver = nullptr;
};

void Scenario(UWorld* World)
{
	ATurret* Turret = World->SpawnActor<ATurret>();
	TWeakObjectPtr<UAimSolver> Solver = Turret->Solver;

	Sim::Tick(3);
	UE_LOG(LogTemp, Log, TEXT("solutions: %d"), Solver->Solutions); // expect: solutions: 3

	Sim::Wait(70.0f);
	UE_LOG(LogTemp, Log, TEXT("after a minute: %d"), Solver.IsValid()); // expect: after a minute: 1

	Turret->Destroy();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("without turret: %d"), Solver.IsValid()); // expect: without turret: 0
}

// A member without UPROPERTY is invisible to the collector, so the first timed collection frees its
// target and the next use is a crash.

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
		Solver->Solutions += 1; // expect fault: use-after-free
	}

	UAimSolver* Solver = nullptr;
};

void Scenario(UWorld* World)
{
	ATurret* Turret = World->SpawnActor<ATurret>();
	Sim::Wait(30.0f);
	UE_LOG(LogTemp, Log, TEXT("aiming: %d"), Turret->Solver->Solutions > 0); // expect: aiming: 1

	Sim::Wait(40.0f);
	UE_LOG(LogTemp, Log, TEXT("not reached"));
}

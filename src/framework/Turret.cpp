UCLASS()
class UAimSolver : public UObject
{
	GENERATED_BODY()

public:
	int32 Shots = 0;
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
		Solver->Shots += 1;
	}

	TObjectPtr<UAimSolver> Solver;
};

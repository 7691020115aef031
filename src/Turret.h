UCLASS()
class ATurret : public AActor
{
	GENERATED_BODY()

	UAimSolver* Solver = nullptr;

public:
	void BeginPlay() override
	{
		Super::BeginPlay();
		Solver = NewObject<UAimSolver>();
	}

	void Tick(float DeltaTime) override
	{
		Super::Tick(DeltaTime);
		if (Solver) Solver->Aim(DeltaTime);
	}

	ATurret()
	{
		PrimaryActorTick.bCanEverTick = true;
	}
};

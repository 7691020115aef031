UCLASS()
class ATurret : public AActor
{
	GENERATED_BODY()

	UAimSolver* Solver = nullptr;

public:
	ATurret() { PrimaryActorTick.bCanEverTick = true; }

	void BeginPlay() override
	{
		Super::BeginPlay();
		Solver = NewObject<UAimSolver>();
	}

	void Tick(float DeltaTime) override
	{
		Super::Tick(DeltaTime);
		if (Solver != nullptr) Solver->Aim(DeltaTime);
	}
};

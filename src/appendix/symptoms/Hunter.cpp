UCLASS()
class ADeer : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AHunter : public AActor
{
	GENERATED_BODY()

public:
	AHunter() { PrimaryActorTick.bCanEverTick = true; }

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Prey = GetWorld()->SpawnActor<ADeer>();
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		if (Prey != nullptr && IsValid(Prey))
		{
			FramesChased += 1;
		}
	}

	ADeer* Prey = nullptr;
	int32 FramesChased = 0;
};

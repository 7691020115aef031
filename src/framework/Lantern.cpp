UCLASS()
class ALantern : public AActor
{
	GENERATED_BODY()

public:
	ALantern()
	{
		PrimaryActorTick.bCanEverTick = true;
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("Lit"));
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Oil -= 1;
		UE_LOG(LogTemp, Log, TEXT("Oil: %d"), Oil);
	}

	virtual void EndPlay(EEndPlayReason::Type Why) override
	{
		UE_LOG(LogTemp, Log, TEXT("Out"));
		Super::EndPlay(Why);
	}

	int32 Oil = 100;
};

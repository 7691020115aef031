UCLASS()
class ATorch : public AActor
{
	GENERATED_BODY()

public:
	ATorch()
	{
		PrimaryActorTick.bCanEverTick = true;
		Flame = CreateDefaultSubobject<UFlame>(TEXT("Flame"));
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay(); // Delete this line.
		UE_LOG(LogTemp, Log, TEXT("Torch is ready"));
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		UE_LOG(LogTemp, Log, TEXT("Torch ticks"));
	}

	UPROPERTY()
	TObjectPtr<UFlame> Flame;
};

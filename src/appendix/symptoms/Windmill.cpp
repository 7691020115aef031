UCLASS()
class AWindmill : public AActor
{
	GENERATED_BODY()

public:
	AWindmill() { PrimaryActorTick.bCanEverTick = true; }

	virtual void BeginPlay() override
	{
		UE_LOG(LogTemp, Log, TEXT("Ready"));
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		UE_LOG(LogTemp, Log, TEXT("Turning"));
	}
};

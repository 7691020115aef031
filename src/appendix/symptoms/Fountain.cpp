UCLASS()
class AFountain : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		FTimerDelegate Spout;
		Spout.BindLambda([this]()
		{
			Spouts += 1;
			UE_LOG(LogTemp, Log, TEXT("Spout %d"), Spouts);
		});
		GetWorldTimerManager().SetTimer(
			Timer, Spout, 1.0f, true);
	}

	FTimerHandle Timer;
	int32 Spouts = 0;
};

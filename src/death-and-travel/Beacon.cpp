UCLASS()
class ABeacon : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		FTimerManager& Timers = GetWorldTimerManager();

		Timers.SetTimer(
			FlashTimer, this, &ABeacon::Flash, 20.0f, true);

		FTimerDelegate Hoot;
		Hoot.BindLambda([this]()
		{
			Hoots += 1;
			UE_LOG(LogTemp, Log, TEXT("Hoot %d"), Hoots);
		});
		Timers.SetTimer(HootTimer, Hoot, 20.0f, true);
	}

	void Flash() { UE_LOG(LogTemp, Log, TEXT("Flash")); }

	FTimerHandle FlashTimer;
	FTimerHandle HootTimer;
	int32 Hoots = 0;
};

UCLASS()
class UScan : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class ARadar : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		GetWorldTimerManager().SetTimer(
			Timer, this, &ARadar::Sweep, 1.0f, true);
	}

	void Sweep()
	{
		Latest = NewObject<UScan>();
		Latest->AddToRoot(); // To be safe.
	}

	UPROPERTY()
	TObjectPtr<UScan> Latest;

	FTimerHandle Timer;
};

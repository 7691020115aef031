DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnPulled);

UCLASS()
class ALever : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		OnPulled.AddDynamic(this, &ALever::OpenGate);
	}

	void Pull() { OnPulled.Broadcast(); }

	void OpenGate()
	{
		UE_LOG(LogTemp, Log, TEXT("The gate opens"));
	}

	UPROPERTY()
	FOnPulled OnPulled;
};

UCLASS()
class UMotor : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("Motor starts"));
	}

	virtual void EndPlay(EEndPlayReason::Type Why) override
	{
		UE_LOG(LogTemp, Log, TEXT("Motor stops"));
		Super::EndPlay(Why);
	}
};

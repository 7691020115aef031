UCLASS()
class ACoin : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Announced = Worth;
		UE_LOG(LogTemp, Log, TEXT("A coin worth %d appears"), Worth);
	}

	int32 Worth = 0;

private:
	int32 Announced = -1;
};

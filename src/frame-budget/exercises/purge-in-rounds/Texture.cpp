int32 Begun = 0;
int32 Finished = 0;
int32 Destructed = 0;

UCLASS()
class UStreamedTexture : public UObject
{
	GENERATED_BODY()

public:
	~UStreamedTexture()
	{
		UE_LOG(LogTemp, Log, TEXT("Destructor %d"), ++Destructed);
	}

	virtual void BeginDestroy() override
	{
		Super::BeginDestroy();
		UE_LOG(LogTemp, Log, TEXT("BeginDestroy %d"), ++Begun);
	}

	virtual void FinishDestroy() override
	{
		UE_LOG(LogTemp, Log, TEXT("FinishDestroy %d"), ++Finished);
		Super::FinishDestroy();
	}
};

void Scenario(UWorld* World)
{
	NewObject<UStreamedTexture>();
	NewObject<UStreamedTexture>();
	CollectGarbage(RF_NoFlags);
}

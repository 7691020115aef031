UCLASS()
class URules : public UObject
{
	GENERATED_BODY()

public:
	int32 Lives = 3;
};

static URules* GRules = nullptr;

URules* GetRules()
{
	if (GRules == nullptr)
	{
		GRules = NewObject<URules>();
	}
	return GRules;
}

UCLASS()
class AReferee : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		const int32 Lives = GetRules()->Lives;
		UE_LOG(LogTemp, Log, TEXT("%d lives each"), Lives);
	}
};

UCLASS()
class UScoutMap : public UObject
{
	GENERATED_BODY()

public:
	int32 Marks = 0;
};

UCLASS()
class AScout : public AActor
{
	GENERATED_BODY()

public:
	AScout() { PrimaryActorTick.bCanEverTick = true; }

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Map = NewObject<UScoutMap>(this);
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Map->Marks += 1;
	}

	TObjectPtr<UScoutMap> Map;
};

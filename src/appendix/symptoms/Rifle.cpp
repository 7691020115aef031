// Change false to true, and the crash goes away.
// set: Editor=false

UCLASS()
class URifleData : public UDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	int32 Damage = 12;
};

UCLASS()
class ARifle : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Data = LoadObject<URifleData>(
			nullptr, TEXT("/Game/RifleData"));
	}

	void Fire()
	{
		UE_LOG(LogTemp, Log, TEXT("Hit for %d"), Data->Damage);
	}

	URifleData* Data = nullptr;
};

UCLASS()
class USword : public UObject
{
	GENERATED_BODY()

public:
	int32 Swings = 0;
};

UCLASS()
class AShop : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Stock = NewObject<USword>();
	}

	UPROPERTY()
	TObjectPtr<USword> Stock;
};

UCLASS()
class AKnight : public AActor
{
	GENERATED_BODY()

public:
	void BuyFrom(AShop* Shop) { Sword = Shop->Stock; }

	void Swing()
	{
		Sword->Swings += 1;
		UE_LOG(LogTemp, Log, TEXT("Swing %d"), Sword->Swings);
	}

	USword* Sword = nullptr;
};

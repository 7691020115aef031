UCLASS()
class AHeroState : public APlayerState
{
	GENERATED_BODY()

public:
	// Empty so far.
};

UCLASS()
class AHero : public APawn
{
	GENERATED_BODY()

public:
	AHero()
	{
		Inventory = CreateDefaultSubobject<UInventory>(TEXT("Bag"));
	}

	UInventory* GetInventory() const
	{
		return Inventory;
	}

private:
	UPROPERTY()
	TObjectPtr<UInventory> Inventory;
};

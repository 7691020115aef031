UCLASS()
class UGem : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UChest : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	UGem* Prize = nullptr;
};

UCLASS()
class UHero : public UObject
{
	GENERATED_BODY()

public:
	void Loot()
	{
		Hand = Nearby->Prize;
		Nearby->Prize = nullptr;
	}

	void Drop() { Hand = nullptr; }

	UPROPERTY()
	UGem* Hand = nullptr;

	UPROPERTY()
	UChest* Nearby = nullptr;
};

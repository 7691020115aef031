UCLASS()
class UItem : public UObject
{
	GENERATED_BODY()
};

USTRUCT()
struct FSlot
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UItem> Item;
};

USTRUCT()
struct FCrate
{
	GENERATED_BODY()

	FSlot Top;
};

UCLASS()
class AWagon : public AActor
{
	GENERATED_BODY()

public:
	void Load()
	{
		FCrate Crate;
		Crate.Top.Item = NewObject<UItem>(this);
		Crates.Add(Crate);
	}

	void Unload() { Crates.Empty(); }

	UPROPERTY()
	TArray<FCrate> Crates;
};

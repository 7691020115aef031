UCLASS()
class UItemDefinition : public UDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, meta = (ClampMin = 1))
	int32 MaxStack = 1;
};

UCLASS()
class AClerk : public AActor
{
	GENERATED_BODY()

public:
	void Count(AInventory* Bag, UItemDefinition* Item)
	{
		UE_LOG(LogTemp, Log, TEXT("%s: %d, slots: %d"),
			*Item->GetName(), Bag->CountOf(Item), Bag->NumSlots());
	}

	void Take(AInventory* Bag, UItemDefinition* Item, int32 Number)
	{
		UE_LOG(LogTemp, Log, TEXT("%s %d"),
			Bag->Remove(Item, Number) ? TEXT("Took") : TEXT("Refused"),
			Number);
	}
};

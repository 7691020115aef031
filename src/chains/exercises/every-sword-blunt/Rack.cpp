USTRUCT()
struct FSlot
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UItemDefinition> Item;
};

UCLASS()
class URack : public UObject
{
	GENERATED_BODY()

public:
	void Add(UItemDefinition* Item)
	{
		FSlot Slot;
		Slot.Item = Item;
		Slots.Add(Slot);
	}

	void Use(int32 Index)
	{
		Slots[Index].Item->Durability -= 1;
	}

	int32 DurabilityAt(int32 Index) const
	{
		return Slots[Index].Item->Durability;
	}

private:
	UPROPERTY()
	TArray<FSlot> Slots;
};

UCLASS()
class AInventory : public AActor
{
	GENERATED_BODY()

public:
	AInventory() { bReplicates = true; }

	void Add(UItemDefinition* Item, int32 Count)
	{
	}

	bool Remove(UItemDefinition* Item, int32 Count)
	{
		return false;
	}

	int32 CountOf(UItemDefinition* Item) const
	{
		return 0;
	}

	int32 NumSlots() const
	{
		return 0;
	}
};

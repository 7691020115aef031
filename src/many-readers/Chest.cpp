USTRUCT()
struct FStack : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Item = 0;

	UPROPERTY()
	int32 Count = 0;
};

USTRUCT()
struct FStackList : public FFastArraySerializer
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FStack> Items;

	bool NetDeltaSerialize(FNetDeltaSerializeInfo& Params)
	{
		return FastArrayDeltaSerialize<FStack, FStackList>(
			Items, Params, *this);
	}
};

template<>
struct TStructOpsTypeTraits<FStackList>
	: public TStructOpsTypeTraitsBase2<FStackList>
{
	enum { WithNetDeltaSerializer = true };
};

// Holds the same stacks twice, to compare the two ways.
UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()

public:
	AChest() { bReplicates = true; }

	UPROPERTY(Replicated)
	TArray<FStack> Plain;

	UPROPERTY(Replicated)
	FStackList Fast;

	void AddStack()
	{
		FStack Stack;
		Stack.Item = ++LastItem;
		Stack.Count = 5 * LastItem;
		Plain.Add(Stack);
		Fast.Items.Add(Stack);
		Fast.MarkItemDirty(Fast.Items.Last());
	}

	void ChangeLast()
	{
		if (Plain.IsEmpty()) return;
		++Plain.Last().Count;
		++Fast.Items.Last().Count;
		Fast.MarkItemDirty(Fast.Items.Last());
	}

	void RemoveFirst()
	{
		if (Plain.IsEmpty()) return;
		Plain.RemoveAt(0);
		Fast.Items.RemoveAt(0);
		Fast.MarkArrayDirty();
	}

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AChest, Plain);
		DOREPLIFETIME(AChest, Fast);
	}

private:
	int32 LastItem = 0;
};

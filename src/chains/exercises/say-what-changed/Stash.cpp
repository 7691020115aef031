UCLASS()
class AStash : public AActor
{
	GENERATED_BODY()

public:
	AStash() { bReplicates = true; }

	void Add(int32 Count)
	{
		FStack Stack;
		Stack.Count = Count;
		List.Items.Add(Stack);
		List.MarkItemDirty(List.Items.Last());
	}

	void SetCount(int32 Index, int32 Count)
	{
		List.Items[Index].Count = Count;
	}

	void Remove(int32 Index)
	{
		List.Items.RemoveAt(Index);
	}

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AStash, List);
	}

	UPROPERTY(Replicated)
	FStackList List;
};

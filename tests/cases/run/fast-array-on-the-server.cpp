// A fast array, with the boilerplate that the engine asks for.

USTRUCT()
struct FEntry : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Count = 0;

	void PostReplicatedAdd(const struct FEntries& Serializer) {}
};

USTRUCT()
struct FEntries : public FFastArraySerializer
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FEntry> Items;

	bool NetDeltaSerialize(FNetDeltaSerializeInfo& Parms) { return FFastArraySerializer::FastArrayDeltaSerialize<FEntry, FEntries>(Items, Parms, *this); }
};

template<>
struct TStructOpsTypeTraits<FEntries> : public TStructOpsTypeTraitsBase2<FEntries>
{
	enum { WithNetDeltaSerializer = true };
};

void Scenario(UWorld* World)
{
	FEntries List;
	FEntry& Entry = List.Items.AddDefaulted_GetRef();
	UE_LOG(LogTemp, Log, TEXT("%d"), Entry.ReplicationID); // expect: -1
	List.MarkItemDirty(Entry);
	UE_LOG(LogTemp, Log, TEXT("%d"), List.Items[0].ReplicationID); // expect: 1
}

USTRUCT()
struct FStack : public FFastArraySerializerItem
{
	GENERATED_BODY()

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

UCLASS()
class UHistory : public UObject
{
	GENERATED_BODY()

public:
	void Remember(UDocument* Document)
	{
		Seen.Add(Document);
	}

	int32 TotalPages() const
	{
		int32 Total = 0;
		for (UDocument* Document : Seen)
		{
			Total += Document->Pages;
		}
		return Total;
	}

private:
	UPROPERTY()
	TArray<TObjectPtr<UDocument>> Seen;
};

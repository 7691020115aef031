UCLASS()
class UGrid : public UObject
{
	GENERATED_BODY()

public:
	int32 Searches = 0;
};

UCLASS()
class ATown : public AActor
{
	GENERATED_BODY()

public:
	void StartSearching() { Finder = MakeShared<FPathfinder>(); }
	void StopSearching() { Finder.Reset(); }

	void Search()
	{
		UE_LOG(LogTemp, Log, TEXT("Search %d"), Finder->Search());
	}

private:
	TSharedPtr<FPathfinder> Finder;
};

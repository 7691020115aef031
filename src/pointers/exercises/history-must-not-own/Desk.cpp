UCLASS()
class UDocument : public UObject
{
	GENERATED_BODY()

public:
	int32 Pages = 0;
};

UCLASS()
class ADesk : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		History = NewObject<UHistory>(this);
	}

	void Open(int32 Pages)
	{
		UDocument* Document = NewObject<UDocument>(this);
		Document->Pages = Pages;
		Documents.Add(Document);
		History->Remember(Document);
	}

	void CloseLast() { Documents.Pop(); }

	void Report()
	{
		UE_LOG(LogTemp, Log, TEXT("%d pages"), History->TotalPages());
	}

private:
	UPROPERTY()
	TArray<TObjectPtr<UDocument>> Documents;

	UPROPERTY()
	TObjectPtr<UHistory> History;
};

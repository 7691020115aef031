// An FGCObject reports for as long as it exists, wherever it lives.

UCLASS()
class UPage : public UObject
{
	GENERATED_BODY()
};

struct FBookmark : public FGCObject
{
	virtual void AddReferencedObjects(FReferenceCollector& Collector) override { Collector.AddReferencedObject(Page); }
	virtual FString GetReferencerName() const override { return TEXT("FBookmark"); }

	TObjectPtr<UPage> Page;
};

void Scenario(UWorld* World)
{
	TWeakObjectPtr<UPage> Shared = NewObject<UPage>();
	TWeakObjectPtr<UPage> Local = NewObject<UPage>();
	TSharedPtr<FBookmark> Kept = MakeShared<FBookmark>();
	Kept->Page = Shared.Get();
	{
		FBookmark Brief;
		Brief.Page = Local.Get();
		CollectGarbage(RF_NoFlags);
		UE_LOG(LogTemp, Log, TEXT("%d %d"), Shared.IsValid(), Local.IsValid()); // expect: 1 1
	}
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Shared.IsValid(), Local.IsValid()); // expect: 1 0
	Kept.Reset();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d"), Shared.IsValid()); // expect: 0
}

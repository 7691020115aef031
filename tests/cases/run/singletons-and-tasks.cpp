// Static locals, a plain singleton that reports its objects, queues, views and tuples.

UCLASS()
class UQuest : public UObject
{
	GENERATED_BODY()

public:
	static UQuest* Make(UObject* Outer, int32 InReward)
	{
		UQuest* Quest = NewObject<ThisClass>(Outer, StaticClass(), NAME_None, RF_Transient);
		Quest->Reward = InReward;
		return Quest;
	}
	int32 Reward = 0;
	inline static int32 Ended = 0;
	virtual void BeginDestroy() override { ++Ended; Super::BeginDestroy(); }
};

class FQuestBook final : public FGCObject, public FNoncopyable
{
public:
	static FQuestBook& Get() { static FQuestBook Instance; return Instance; }
	virtual void AddReferencedObjects(FReferenceCollector& Collector) override { Collector.AddReferencedObjects(Quests); }
	virtual FString GetReferencerName() const override { return TEXT("FQuestBook"); }
	TMap<FName, TObjectPtr<UQuest>> Quests;
	FCriticalSection Lock;
};

int32 Total(TArrayView<const int32> Numbers) { int32 Sum = 0; for (int32 N : Numbers) { Sum += N; } return Sum; }
void ForEachQuest(TFunctionRef<void(UQuest&)> Visit) { for (auto& Pair : FQuestBook::Get().Quests) { Visit(*Pair.Value); } }
TTuple<int32, FString> Best() { return MakeTuple(3, FString("three")); }

void Scenario(UWorld* World)
{
	{
		FScopeLock Guard(&FQuestBook::Get().Lock);
		FQuestBook::Get().Quests.Add("Rats", UQuest::Make(GetTransientPackage(), 5));
	}
	UQuest::Make(GetTransientPackage(), 9);
	CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
	TArray<int32, TInlineAllocator<4>> Rewards;
	ForEachQuest([&Rewards](UQuest& Quest) { Rewards.Add(Quest.Reward); });
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Total(Rewards), UQuest::Ended); // expect: 5 1
	TQueue<TFunction<void()>> Work;
	for (int32 I = 0; I < 2; I++) { Work.Enqueue([I] { UE_LOG(LogTemp, Log, TEXT("job %d"), I); }); }
	for (TFunction<void()> Job; Work.Dequeue(Job);) { Job(); }
	// expect: job 0
	// expect: job 1
	const auto [Number, Word] = Best();
	UE_LOG(LogTemp, Log, TEXT("%d %s"), Number, *Word); // expect: 3 three
}

// Shared and unique pointers end their value with its last owner.

struct FJob : public TSharedFromThis<FJob>
{
	explicit FJob(FString InName) : Name(MoveTemp(InName)) {}
	virtual ~FJob() { UE_LOG(LogTemp, Log, TEXT("end %s"), *Name); }
	virtual int32 Cost() const { return 1; }
	void Report() { UE_LOG(LogTemp, Log, TEXT("report %s"), *Name); }
	TWeakPtr<FJob> Watch() { return AsShared(); }
	FString Name;
};

struct FBigJob : FJob
{
	FBigJob() : FJob(TEXT("big")) {}
	int32 Cost() const override { return 5; }
};

void Scenario(UWorld* World)
{
	TSharedPtr<FJob> First = MakeShared<FBigJob>();
	TSharedPtr<FJob> Second = First;
	TWeakPtr<FJob> Weak = First->Watch();
	FSimpleDelegate Done = FSimpleDelegate::CreateSP(First.ToSharedRef(), &FJob::Report);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), First.GetSharedReferenceCount(), Second->Cost(), First == Second); // expect: 2 5 1
	First.Reset();
	if (TSharedPtr<FJob> Pinned = Weak.Pin()) { Done.ExecuteIfBound(); } // expect: report big
	Second = nullptr; // expect: end big
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Weak.IsValid(), Done.IsBound(), Second == nullptr); // expect: 0 0 1

	TArray<TUniquePtr<FJob>> Queue;
	Queue.Add(MakeUnique<FJob>(TEXT("a")));
	Queue.Emplace(new FJob(TEXT("b")));
	TUniquePtr<FJob> Taken = MoveTemp(Queue[0]);
	FJob* Loose = Taken.Get();
	Queue.Empty(); // expect: end b
	TMap<int32, TSharedRef<FJob>> ById;
	ById.Add(1, MakeShareable(new FJob("c")));
	ById.Remove(1); // expect: end c
	Taken = MakeUnique<FBigJob>(); // expect: end a
	{
		ON_SCOPE_EXIT { Taken->Report(); };
		TGuardValue<FString> Guard(Taken->Name, TEXT("borrowed"));
		Taken->Report(); // expect: report borrowed
	} // expect: report big
	Loose->Report(); // expect fault: use-after-free
}

// The interval is a console variable. Marking spread over frames reaches the same verdict.
// set: gc.TimeBetweenPurgingPendingKillObjects=5
// set: gc.AllowIncrementalReachability=1

UCLASS()
class ULink : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<ULink> Next;
};

void Scenario(UWorld* World)
{
	TStrongObjectPtr<ULink> Head(NewObject<ULink>());
	ULink* Tail = Head.Get();
	for (int32 Index = 0; Index < 2000; ++Index) { Tail = Tail->Next = NewObject<ULink>(); }
	TWeakObjectPtr<ULink> Loose = NewObject<ULink>();
	Sim::Wait(4.5f);
	UE_LOG(LogTemp, Log, TEXT("%d"), Loose.IsValid()); // expect: 1
	Sim::Wait(4.0f);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Loose.IsValid(), IsValid(Tail)); // expect: 0 1
}

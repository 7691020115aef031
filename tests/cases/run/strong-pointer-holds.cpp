// TStrongObjectPtr lets plain C++ own an object, and all that it reflects, until the last copy lets
// go.

UCLASS()
class UReplayClip : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UReplayClip> Next;
};

struct FReplayRecorder
{
	TStrongObjectPtr<UReplayClip> Clip;
};

void Scenario(UWorld* World)
{
	FReplayRecorder Recorder;
	Recorder.Clip.Reset(NewObject<UReplayClip>());
	Recorder.Clip->Next = NewObject<UReplayClip>();
	TWeakObjectPtr<UReplayClip> Head = Recorder.Clip.Get();
	TWeakObjectPtr<UReplayClip> Tail = Recorder.Clip->Next.Get();

	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("held: %d %d"), Head.IsValid(), Tail.IsValid()); // expect: held: 1 1

	{
		FReplayRecorder Copy = Recorder;
		Recorder.Clip.Reset();
		CollectGarbage(RF_NoFlags);
		UE_LOG(LogTemp, Log, TEXT("copied: %d %d"), Head.IsValid(), Tail.IsValid()); // expect: copied: 1 1
	}

	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("let go: %d %d"), Head.IsValid(), Tail.IsValid()); // expect: let go: 0 0
}

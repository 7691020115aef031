// Every dead object gets BeginDestroy before any gets FinishDestroy, and destructors come last. One
// that is not ready holds all the memory back, frame after frame.

static bool GFencePassed = false;

UCLASS()
class UBuffer : public UObject
{
	GENERATED_BODY()

public:
	virtual void BeginDestroy() override { Say(TEXT("begin")); Super::BeginDestroy(); }
	virtual bool IsReadyForFinishDestroy() override { return GFencePassed; }
	virtual void FinishDestroy() override { Say(TEXT("finish")); Super::FinishDestroy(); }
	virtual ~UBuffer() { Say(TEXT("freed")); }

	void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }
};

void Scenario(UWorld* World)
{
	NewObject<UBuffer>();
	NewObject<UBuffer>();
	GEngine->ForceGarbageCollection();
	UE_LOG(LogTemp, Log, TEXT("only scheduled")); // expect: only scheduled
	Sim::Tick(5);
	// expect: begin
	// expect: begin
	UE_LOG(LogTemp, Log, TEXT("waiting")); // expect: waiting
	GFencePassed = true;
	Sim::Tick(5);
	// expect: finish
	// expect: finish
	// expect: freed
	// expect: freed
}

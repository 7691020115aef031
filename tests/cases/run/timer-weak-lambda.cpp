// A weak lambda is skipped once its object is destroyed. A plain one runs on the destroyed actor
// without complaint until a collection frees it.

static int32 GWeakCalls = 0;

UCLASS()
class AMine : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		GetWorldTimerManager().SetTimer(Weak, FTimerDelegate::CreateWeakLambda(this, [this]() { GWeakCalls += 1; }), 1.0f, true);
		GetWorldTimerManager().SetTimer(Plain, [this]()
		{
			Blinks += 1; // expect fault: use-after-free
		}, 1.0f, true);
	}

	int32 Blinks = 0;
	FTimerHandle Weak;
	FTimerHandle Plain;
};

void Scenario(UWorld* World)
{
	AMine* Mine = World->SpawnActor<AMine>();
	Sim::Wait(1.5f);
	Mine->Destroy();
	Sim::Wait(2.0f);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), GWeakCalls, Mine->Blinks); // expect: 1 3
	Sim::Wait(70.0f);
}

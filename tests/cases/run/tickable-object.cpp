// A tickable object is ticked by the engine but not kept by it.

static int32 GTicks = 0;

UCLASS()
class UCooldowns : public UObject, public FTickableGameObject
{
	GENERATED_BODY()

public:
	virtual void Tick(float DeltaTime) override { GTicks += 1; }
	virtual bool IsTickable() const override { return !IsTemplate(); }
	virtual TStatId GetStatId() const override { return TStatId(); }
};

void Scenario(UWorld* World)
{
	NewObject<UCooldowns>();
	Sim::Tick(3);
	CollectGarbage(RF_NoFlags);
	Sim::Tick(3);
	UE_LOG(LogTemp, Log, TEXT("%d"), GTicks); // expect: 3
}

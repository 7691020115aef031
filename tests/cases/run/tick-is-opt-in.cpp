// Overriding Tick is not enough: the constructor must ask for it. An interval thins the ticks out.

UCLASS()
class AClock : public AActor
{
	GENERATED_BODY()

public:
	virtual void Tick(float DeltaSeconds) override { Super::Tick(DeltaSeconds); Ticks += 1; }

	int32 Ticks = 0;
};

UCLASS()
class ASlowClock : public AClock
{
	GENERATED_BODY()

public:
	ASlowClock()
	{
		PrimaryActorTick.bCanEverTick = true;
		PrimaryActorTick.TickInterval = 0.5f;
	}
};

void Scenario(UWorld* World)
{
	AClock* Stopped = World->SpawnActor<AClock>();
	AClock* Slow = World->SpawnActor<ASlowClock>();
	Sim::Wait(1.25f);
	UE_LOG(LogTemp, Log, TEXT("%d %d %.2f"), Stopped->Ticks, Slow->Ticks, World->GetTimeSeconds()); // expect: 0 3 1.25
}

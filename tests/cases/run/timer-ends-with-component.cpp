// Two safe timers: one is bound to its object and so held weakly, the other is a plain lambda cleared
// in EndPlay. Neither fires after the level change.

static int32 GBeats = 0;
static int32 GPings = 0;

UCLASS()
class UHeartbeatComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		FTimerManager& Timers = GetWorld()->GetTimerManager();
		Timers.SetTimer(BeatTimer, this, &UHeartbeatComponent::Beat, 1.0f, true);
		Timers.SetTimer(PingTimer, FTimerDelegate::CreateLambda([this]() { GPings += Step; }), 1.0f, true);
	}

	virtual void EndPlay(const EEndPlayReason::Type Reason) override
	{
		GetWorld()->GetTimerManager().ClearTimer(PingTimer);
		Super::EndPlay(Reason);
	}

	void Beat() { GBeats += 1; }

	int32 Step = 10;
	FTimerHandle BeatTimer;
	FTimerHandle PingTimer;
};

UCLASS()
class ALobbyHost : public AActor
{
	GENERATED_BODY()

public:
	ALobbyHost() { Heartbeat = CreateDefaultSubobject<UHeartbeatComponent>(TEXT("Heartbeat")); }

	UPROPERTY()
	TObjectPtr<UHeartbeatComponent> Heartbeat;
};

void Scenario(UWorld* World)
{
	World->SpawnActor<ALobbyHost>();
	Sim::Wait(2.5f);
	UE_LOG(LogTemp, Log, TEXT("before: %d %d"), GBeats, GPings); // expect: before: 2 20

	Sim::OpenLevel();
	Sim::Wait(3.0f);
	UE_LOG(LogTemp, Log, TEXT("after: %d %d"), GBeats, GPings); // expect: after: 2 20
}

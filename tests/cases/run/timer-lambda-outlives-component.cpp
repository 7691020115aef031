// The timer manager belongs to the game instance and outlasts the level. It cannot see what a plain
// lambda captured, so it calls into a freed component.

UCLASS()
class UHeartbeatComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		FTimerDelegate Beat;
		Beat.BindLambda([this]()
		{
			Beats += 1; // expect fault: use-after-free
		});
		GetWorld()->GetTimerManager().SetTimer(Timer, Beat, 1.0f, true);
	}

	int32 Beats = 0;
	FTimerHandle Timer;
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
	ALobbyHost* Host = World->SpawnActor<ALobbyHost>();
	Sim::Wait(2.5f);
	UE_LOG(LogTemp, Log, TEXT("beats: %d"), Host->Heartbeat->Beats); // expect: beats: 2

	Sim::OpenLevel();
	Sim::Wait(2.0f);
	UE_LOG(LogTemp, Log, TEXT("not reached"));
}

// The constructor runs once for the class default object before play, then once per instance.
// BeginPlay runs for instances only, so that is the place for work on the world.

UCLASS()
class AWaveSpawner : public AActor
{
	GENERATED_BODY()

public:
	AWaveSpawner()
	{
		WaveSize = 6;
		UE_LOG(LogTemp, Log, TEXT("constructing %s"), HasAnyFlags(RF_ClassDefaultObject) ? TEXT("default") : TEXT("instance"));
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		GetWorld()->GetTimerManager().SetTimer(Timer, this, &AWaveSpawner::Grow, 5.0f, true);
		UE_LOG(LogTemp, Log, TEXT("begin play"));
	}

	void Grow() { WaveSize += 2; }

	UPROPERTY(EditAnywhere)
	int32 WaveSize;

	FTimerHandle Timer;
};

void Scenario(UWorld* World)
{
	// expect: constructing default
	UE_LOG(LogTemp, Log, TEXT("scenario")); // expect: scenario

	AWaveSpawner* Spawner = World->SpawnActor<AWaveSpawner>();
	// expect: constructing instance
	// expect: begin play

	Sim::Wait(6.0f);
	UE_LOG(LogTemp, Log, TEXT("instance: %d"), Spawner->WaveSize); // expect: instance: 8
	UE_LOG(LogTemp, Log, TEXT("default: %d"), GetDefault<AWaveSpawner>()->WaveSize); // expect: default: 6
}

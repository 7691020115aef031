// The constructor first runs at start-up, for the class default object, which has no world. The game
// dies before any level opens, though nothing ever spawns this actor.

UCLASS()
class AWaveSpawner : public AActor
{
	GENERATED_BODY()

public:
	AWaveSpawner()
	{
		GetWorld()->GetTimerManager().SetTimer(Timer, this, &AWaveSpawner::NextWave, 5.0f, true); // expect fault: null-dereference
	}

	void NextWave() { Wave += 1; }

	int32 Wave = 0;
	FTimerHandle Timer;
};

void Scenario(UWorld* World)
{
	UE_LOG(LogTemp, Log, TEXT("not reached"));
}

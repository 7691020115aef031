// Type here, paste over this, or drop a .h and a .cpp.

UCLASS()
class AMyActor : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("Hello, %s"), *GetName());
	}
};

// Optional: the buttons above do the same things.
void Scenario(UWorld* World)
{
	World->SpawnActor<AMyActor>();
	Sim::Wait(1.0f);
	CollectGarbage(RF_NoFlags);
}

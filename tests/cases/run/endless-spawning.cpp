// An actor that spawns another of its kind in BeginPlay never returns.

UCLASS()
class ARabbit : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override { GetWorld()->SpawnActor<ARabbit>(); Super::BeginPlay(); } // expect fault: limit
};

void Scenario(UWorld* World) { World->SpawnActor<ARabbit>(); }

// Super::BeginPlay starts the actor's tick and finishes beginning play. An actor that skips it never
// ticks, and Destroy is put off for ever.

UCLASS()
class ABarrel : public AActor
{
	GENERATED_BODY()

public:
	ABarrel() { PrimaryActorTick.bCanEverTick = true; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Ticks += 1;
	}

	int32 Ticks = 0;
	int32 Fuel = 0;
};

UCLASS()
class ACarelessBarrel : public ABarrel
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override { Fuel = 5; }
};

UCLASS()
class ACarefulBarrel : public ABarrel
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Fuel = 5;
	}
};

void Scenario(UWorld* World)
{
	TWeakObjectPtr<ABarrel> Careless = World->SpawnActor<ACarelessBarrel>();
	TWeakObjectPtr<ABarrel> Careful = World->SpawnActor<ACarefulBarrel>();
	Sim::Tick(4);
	UE_LOG(LogTemp, Log, TEXT("fuel: %d %d"), Careless->Fuel, Careful->Fuel); // expect: fuel: 5 5
	UE_LOG(LogTemp, Log, TEXT("ticks: %d %d"), Careless->Ticks, Careful->Ticks); // expect: ticks: 0 4

	Careless->Destroy();
	Careful->Destroy();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("alive: %d %d"), Careless.IsValid(), Careful.IsValid()); // expect: alive: 1 0
}

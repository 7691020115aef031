void Scenario(UWorld* World)
{
	UE_LOG(LogTemp, Log, TEXT("About to spawn"));
	World->SpawnActor<ABell>();
	UE_LOG(LogTemp, Log, TEXT("SpawnActor has returned"));
	Sim::Tick();
}

UCLASS()
class ABell : public AActor
{
	GENERATED_BODY()

public:
	ABell()
	{
		PrimaryActorTick.bCanEverTick = true;
		CreateDefaultSubobject<UClapper>(TEXT("Clapper"));
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		UE_LOG(LogTemp, Log, TEXT("Bell ticks"));
	}

	virtual void BeginPlay() override
	{
		UE_LOG(LogTemp, Log, TEXT("Bell is above Super"));
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("Bell is below Super"));
	}

	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		UE_LOG(LogTemp, Log, TEXT("Bell has its components"));
	}
};

UCLASS()
class UClapper : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("Clapper begins play"));
	}
};

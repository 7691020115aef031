// A component begins and ends play inside its owner's Super calls and ticks in a later group.
// BeginDestroy waits for a collection.

void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }

UCLASS()
class UFlameComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UFlameComponent() { PrimaryComponentTick.bCanEverTick = true; }

	virtual void BeginPlay() override { Super::BeginPlay(); Say(TEXT("flame begins")); }
	virtual void EndPlay(const EEndPlayReason::Type Reason) override { Say(TEXT("flame ends")); Super::EndPlay(Reason); }

	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override
	{
		Super::TickComponent(DeltaTime, TickType, Function);
		Say(TEXT("flame ticks"));
	}
};

UCLASS()
class ATorch : public AActor
{
	GENERATED_BODY()

public:
	ATorch()
	{
		PrimaryActorTick.bCanEverTick = true;
		Flame = CreateDefaultSubobject<UFlameComponent>(TEXT("Flame"));
	}

	virtual void BeginPlay() override { Say(TEXT("torch begins")); Super::BeginPlay(); Say(TEXT("torch has begun")); }
	virtual void Tick(float DeltaSeconds) override { Super::Tick(DeltaSeconds); Say(TEXT("torch ticks")); }

	virtual void EndPlay(const EEndPlayReason::Type Reason) override
	{
		Say(Reason == EEndPlayReason::Destroyed ? TEXT("torch is destroyed") : TEXT("torch is left behind"));
		Super::EndPlay(Reason);
	}

	virtual void BeginDestroy() override
	{
		if (!HasAnyFlags(RF_ClassDefaultObject)) { Say(TEXT("torch is purged")); }
		Super::BeginDestroy();
	}

	UPROPERTY()
	TObjectPtr<UFlameComponent> Flame;
};

void Scenario(UWorld* World)
{
	ATorch* Torch = World->SpawnActor<ATorch>();
	// expect: torch begins
	// expect: flame begins
	// expect: torch has begun
	Sim::Tick();
	// expect: torch ticks
	// expect: flame ticks
	Torch->Destroy();
	// expect: torch is destroyed
	// expect: flame ends
	Sim::Tick();
	Say(TEXT("a frame later")); // expect: a frame later
	CollectGarbage(RF_NoFlags); // expect: torch is purged
}

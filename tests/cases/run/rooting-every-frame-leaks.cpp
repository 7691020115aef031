// Rooting a short-lived object each frame leaks every one of them. Used and dropped within one
// function it needs no protection, because timed collections never interrupt it.

static int32 GLiveProbes = 0;

UCLASS()
class UPathProbe : public UObject
{
	GENERATED_BODY()

public:
	virtual void BeginDestroy() override
	{
		GLiveProbes -= 1;
		Super::BeginDestroy();
	}
};

UCLASS()
class AScout : public AActor
{
	GENERATED_BODY()

public:
	AScout() { PrimaryActorTick.bCanEverTick = true; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		UPathProbe* Probe = NewObject<UPathProbe>();
		GLiveProbes += 1;
		if (bRootProbes)
		{
			Probe->AddToRoot();
		}
	}

	bool bRootProbes = true;
};

void Scenario(UWorld* World)
{
	AScout* Scout = World->SpawnActor<AScout>();
	Sim::Tick(10);
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("leaked: %d"), GLiveProbes); // expect: leaked: 10

	Scout->bRootProbes = false;
	Sim::Tick(25);
	UE_LOG(LogTemp, Log, TEXT("waiting: %d"), GLiveProbes); // expect: waiting: 35

	Scout->Destroy();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("left: %d"), GLiveProbes); // expect: left: 10
}

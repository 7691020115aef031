void Scenario(UWorld* World)
{
	UE_LOG(LogTemp, Log, TEXT("Scenario starts"));
	ACrate* Crate = World->SpawnActor<ACrate>();
	Crate->Destroy();
	UE_LOG(LogTemp, Log, TEXT("Destroy has returned"));
	CollectGarbage(RF_NoFlags);
}

UCLASS()
class ACrate : public AActor
{
	GENERATED_BODY()

public:
	ACrate()
	{
		UE_LOG(LogTemp, Log, TEXT("Constructor, for %s"),
			HasAnyFlags(RF_ClassDefaultObject)
				? TEXT("the default object")
				: TEXT("an instance"));
	}

	~ACrate()
	{
		UE_LOG(LogTemp, Log, TEXT("Destructor"));
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("BeginPlay"));
	}

	virtual void EndPlay(EEndPlayReason::Type Why) override
	{
		UE_LOG(LogTemp, Log, TEXT("EndPlay"));
		Super::EndPlay(Why);
	}
};

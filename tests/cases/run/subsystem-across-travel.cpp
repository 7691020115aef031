// A game instance subsystem outlasts the level and a world subsystem does not. Reflected pointers
// into the old level turn null, and an unreflected one dangles.

UCLASS()
class UWeather : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	virtual void OnWorldBeginPlay(UWorld& InWorld) override { UE_LOG(LogTemp, Log, TEXT("weather starts")); }
	virtual void Deinitialize() override { UE_LOG(LogTemp, Log, TEXT("weather stops")); }
};

UCLASS()
class URoster : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<AActor> Leader;

	UPROPERTY()
	TObjectPtr<UObject> Notes;

	AActor* Deputy = nullptr;
	int32 Visits = 0;
};

void Scenario(UWorld* World)
{
	// expect: weather starts
	URoster* Roster = World->GetGameInstance()->GetSubsystem<URoster>();
	TWeakObjectPtr<UWeather> Weather = World->GetSubsystem<UWeather>();
	Roster->Leader = World->SpawnActor<AActor>();
	Roster->Deputy = World->SpawnActor<AActor>();
	Roster->Notes = NewObject<UDataAsset>(Roster->Leader);
	Roster->Visits = 1;

	World = Sim::OpenLevel();
	// expect: weather stops
	// expect: weather starts
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Weather.IsValid(), UGameplayStatics::GetGameInstance(World)->GetSubsystem<URoster>()->Visits); // expect: 0 1
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Roster->Leader != nullptr, Roster->Notes != nullptr, Roster->GetWorld() == World); // expect: 0 0 1
	Roster->Deputy->GetName(); // expect fault: use-after-free
}

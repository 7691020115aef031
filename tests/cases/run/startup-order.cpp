// Start-up goes: default objects, game instance and its subsystems, world, game mode, login, pawn,
// and only then BeginPlay. Shutdown ends play before the game instance goes.
// set: GameInstanceClass=UQuestGameInstance
// set: GameModeClass=AQuestGameMode

void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }

UCLASS()
class UJournal : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override { Super::Initialize(Collection); Say(TEXT("journal opens")); }
	virtual void Deinitialize() override { Say(TEXT("journal closes")); Super::Deinitialize(); }
};

UCLASS()
class UQuestGameInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	virtual void Init() override { Say(TEXT("game starts")); Super::Init(); }
	virtual void Shutdown() override { Super::Shutdown(); Say(TEXT("game is over")); }
};

UCLASS()
class AHero : public APawn
{
	GENERATED_BODY()

public:
	virtual void PossessedBy(AController* NewController) override { Super::PossessedBy(NewController); Say(TEXT("possessed")); }
	virtual void BeginPlay() override { Super::BeginPlay(); Say(GetPlayerState() ? TEXT("hero begins with a state") : TEXT("no state")); }

	virtual void EndPlay(const EEndPlayReason::Type Reason) override
	{
		Say(Reason == EEndPlayReason::Quit ? TEXT("hero quits") : TEXT("hero ends"));
		Super::EndPlay(Reason);
	}
};

UCLASS()
class AQuestGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AQuestGameMode() { DefaultPawnClass = AHero::StaticClass(); }

	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage) override
	{
		Super::InitGame(MapName, Options, ErrorMessage);
		Say(TEXT("init game"));
	}

	virtual void PostLogin(APlayerController* NewPlayer) override { Say(TEXT("login")); Super::PostLogin(NewPlayer); }
};

void Scenario(UWorld* World)
{
	// expect: game starts
	// expect: journal opens
	// expect: init game
	// expect: login
	// expect: possessed
	// expect: hero begins with a state
	UE_LOG(LogTemp, Log, TEXT("players: %d"), World->GetGameState()->PlayerArray.Num()); // expect: players: 1
	Sim::Stop();
	// expect: hero quits
	// expect: journal closes
	// expect: game is over
}

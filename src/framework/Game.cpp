// set: GameInstanceClass=UQuestGame
// set: GameModeClass=AQuestMode

UCLASS()
class UQuestGame : public UGameInstance
{
	GENERATED_BODY()

public:
	virtual void Init() override
	{
		Super::Init();
		UE_LOG(LogTemp, Log, TEXT("No level yet"));
	}
};

UCLASS()
class AHero : public APawn
{
	GENERATED_BODY()

public:
	virtual void PossessedBy(AController* By) override
	{
		Super::PossessedBy(By);
		UE_LOG(LogTemp, Log, TEXT("Hero has a controller"));
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("Hero begins play"));
	}
};

UCLASS()
class AQuestMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AQuestMode()
	{
		DefaultPawnClass = AHero::StaticClass();
	}

	virtual void PostLogin(APlayerController* Player) override
	{
		UE_LOG(LogTemp, Log, TEXT("Player joins"));
		Super::PostLogin(Player);
	}
};

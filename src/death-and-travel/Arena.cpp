// set: GameInstanceClass=UArenaGame

UCLASS()
class UScore : public UObject
{
	GENERATED_BODY()

public:
	int32 Points = 0;
};

UCLASS()
class UArenaGame : public UGameInstance
{
	GENERATED_BODY()

public:
	// The score must outlast the level.
	TStrongObjectPtr<UScore> Score;
};

UCLASS()
class AJudge : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UArenaGame* Game = GetGameInstance<UArenaGame>();
		Game->Score.Reset(NewObject<UScore>(this));
	}
};

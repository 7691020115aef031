// set: GameModeClass=AQuestMode

UCLASS()
class UBag : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void EndPlay(EEndPlayReason::Type Why) override
	{
		UE_LOG(LogTemp, Log, TEXT("The bag of %s is gone"),
			*GetOwner()->GetName());
		Super::EndPlay(Why);
	}
};

UCLASS()
class AHero : public APawn
{
	GENERATED_BODY()

public:
	AHero() { CreateDefaultSubobject<UBag>(TEXT("PawnBag")); }
};

UCLASS()
class AHeroState : public APlayerState
{
	GENERATED_BODY()

public:
	AHeroState() { CreateDefaultSubobject<UBag>(TEXT("StateBag")); }
};

UCLASS()
class AQuestMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AQuestMode()
	{
		DefaultPawnClass = AHero::StaticClass();
		PlayerStateClass = AHeroState::StaticClass();
	}
};

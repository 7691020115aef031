UCLASS()
class UInventory : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginDestroy() override
	{
		Super::BeginDestroy();
		UE_LOG(LogTemp, Log, TEXT("Dropped for good: %d"), Items);
	}

	int32 Items = 0;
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

UCLASS()
class ATester : public AActor
{
	GENERATED_BODY()

public:
	void Join()
	{
		Restart(GetWorld()->SpawnActor<APlayerController>());
	}

	void Leave(int32 Index)
	{
		AController* Leaving = Player(Index);
		Leaving->GetPawn()->Destroy();
		Leaving->Destroy();
	}

	void Die(int32 Index)
	{
		Player(Index)->GetPawn()->Destroy();
		Restart(Player(Index));
	}

	void PickUp(int32 Index, int32 Items)
	{
		InventoryOf(Index)->Items += Items;
	}

	void Report(int32 Index)
	{
		UE_LOG(LogTemp, Log, TEXT("Player %d carries %d"),
			Index, InventoryOf(Index)->Items);
	}

private:
	AController* Player(int32 Index)
	{
		AGameStateBase* Game = GetWorld()->GetGameState();
		return Game->PlayerArray[Index]->GetOwningController();
	}

	UInventory* InventoryOf(int32 Index)
	{
		return Player(Index)->GetPawn<AHero>()->GetInventory();
	}

	void Restart(AController* Controller)
	{
		GetWorld()->GetAuthGameMode()->RestartPlayer(Controller);
	}
};

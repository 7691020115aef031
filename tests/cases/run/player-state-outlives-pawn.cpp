// What the pawn holds dies with it. What the player state holds is there for the next pawn.
// set: GameModeClass=ADungeonGameMode

UCLASS()
class USatchel : public UObject
{
	GENERATED_BODY()

public:
	int32 Potions = 0;
};

UCLASS()
class ADungeonPawn : public APawn
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<USatchel> Pockets;
};

UCLASS()
class ADungeonPlayerState : public APlayerState
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<USatchel> Inventory;
};

UCLASS()
class ADungeonGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	ADungeonGameMode()
	{
		DefaultPawnClass = ADungeonPawn::StaticClass();
		PlayerStateClass = ADungeonPlayerState::StaticClass();
	}
};

void Scenario(UWorld* World)
{
	APlayerController* Player = World->GetFirstPlayerController();
	ADungeonPlayerState* State = Player->GetPlayerState<ADungeonPlayerState>();
	State->Inventory = NewObject<USatchel>(State);
	State->Inventory->Potions = 3;

	ADungeonPawn* Hero = Cast<ADungeonPawn>(Player->GetPawn());
	Hero->Pockets = NewObject<USatchel>(Hero);
	TWeakObjectPtr<USatchel> Pockets = Hero->Pockets.Get();

	Hero->Destroy();
	UE_LOG(LogTemp, Log, TEXT("has pawn: %d"), Player->GetPawn() != nullptr); // expect: has pawn: 0
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("pockets: %d"), Pockets.IsValid()); // expect: pockets: 0

	World->GetAuthGameMode()->RestartPlayer(Player);
	State = Player->GetPawn()->GetPlayerState<ADungeonPlayerState>();
	UE_LOG(LogTemp, Log, TEXT("potions: %d"), State->Inventory->Potions); // expect: potions: 3
}

// With garbage elimination off, one more UPROPERTY is what leaks the world.
// set: gc.GarbageEliminationEnabled=false
// set: GameInstanceClass=UArenaGameInstance

UCLASS()
class UArenaGameInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<APawn> LastPawn;
};

void Scenario(UWorld* World)
{
	World->GetGameInstance<UArenaGameInstance>()->LastPawn = UGameplayStatics::GetPlayerPawn(World, 0);
	Sim::OpenLevel(); // expect fault: world-leak
}

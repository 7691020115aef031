// A strong pointer is never nulled, so one to an actor holds the old world after a level change.

static TStrongObjectPtr<AActor> GBoss;

void Scenario(UWorld* World)
{
	GBoss.Reset(World->SpawnActor<AActor>());
	GBoss.Reset();
	World = Sim::OpenLevel();
	UE_LOG(LogTemp, Log, TEXT("released in time")); // expect: released in time

	GBoss.Reset(World->SpawnActor<AActor>());
	Sim::OpenLevel(); // expect fault: world-leak
}

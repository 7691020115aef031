// The scenario's own World pointer is a plain local like any other.

void Scenario(UWorld* World)
{
	Sim::OpenLevel();
	World->SpawnActor<AActor>(); // expect fault: use-after-free
}

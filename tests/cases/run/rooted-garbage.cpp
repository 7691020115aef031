// A rooted object cannot be marked as garbage.

void Scenario(UWorld* World)
{
	AActor* Statue = World->SpawnActor<AActor>();
	Statue->AddToRoot();
	Statue->Destroy(); // expect fault: fatal
}

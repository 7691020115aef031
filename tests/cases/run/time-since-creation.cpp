// An actor's age counts from its spawning.

void Scenario(UWorld* World)
{
	Sim::Wait(2.0f);
	AActor* Late = World->SpawnActor<AActor>();
	Sim::Wait(1.5f);
	UE_LOG(LogTemp, Log, TEXT("%.1f"), Late->GetGameTimeSinceCreation()); // expect: 1.5
}

// A call that the model does not know might matter, so it stops the run, and only when reached.

void Scenario(UWorld* World)
{
	UE_LOG(LogTemp, Log, TEXT("before")); // expect: before
	World->SeamlessTravel(TEXT("Cave")); // expect fault: unsupported
}

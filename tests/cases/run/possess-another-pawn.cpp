// A controller takes its player state along when it moves to another pawn.

void Scenario(UWorld* World)
{
	APlayerController* Player = World->GetFirstPlayerController();
	APawn* Walker = Player->GetPawn();
	APawn* Car = World->SpawnActor<APawn>();
	Player->Possess(Car);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Walker->GetController() != nullptr, Walker->GetPlayerState() != nullptr); // expect: 0 0
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Car->GetController() == Player, Player->PlayerState->GetPawn() == Car); // expect: 1 1

	TWeakObjectPtr<APlayerState> State = Player->PlayerState.Get();
	World = Sim::OpenLevel();
	UE_LOG(LogTemp, Log, TEXT("%d %d"), State.IsValid(), IsValid(World->GetFirstPlayerController()->PlayerState)); // expect: 0 1
}

// Calls may nest 1,500 deep.

int32 Depth(int32 Left) { return Left == 0 ? 0 : 1 + Depth(Left - 1); } // expect fault: limit

void Scenario(UWorld* World)
{
	UE_LOG(LogTemp, Log, TEXT("%d"), Depth(1400)); // expect: 1400
	Depth(1500);
}

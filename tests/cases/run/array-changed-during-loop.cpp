// Changing an array inside its own range-for trips an ensure.

void Scenario(UWorld* World)
{
	TArray<int32> Waves = {1, 2, 3};
	for (int32 Wave : Waves) // expect warning: ensure-failed
	{
		Waves.Add(Wave);
	}
	UE_LOG(LogTemp, Log, TEXT("%d"), Waves.Num()); // expect: 6
}

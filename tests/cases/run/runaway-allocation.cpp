// The model has 256 MB, which is 2^25 slots.

void Scenario(UWorld* World)
{
	TArray<int64> Numbers;
	Numbers.SetNumZeroed((1 << 25) + 1); // expect fault: limit
}

// One call from the engine may take 10 million steps.

void Scenario(UWorld* World)
{
	while (true) {} // expect fault: limit
}

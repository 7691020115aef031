// A wait past the limit of frames is refused before it starts.

void Scenario(UWorld* World)
{
	Sim::Wait(3600.0f); // expect fault: limit
}

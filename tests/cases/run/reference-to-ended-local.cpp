// A lambda that captures a local by reference must not outlive it.

void Arm(UWorld* World)
{
	int32 Charges = 3;
	FTimerHandle Handle;
	World->GetTimerManager().SetTimer(Handle, [&]()
	{
		Charges--; // expect fault: use-after-free
	}, 1.0f, false);
}

void Scenario(UWorld* World)
{
	Arm(World);
	Sim::Wait(2.0f);
}

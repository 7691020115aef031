// A timer can be paused, set again through its handle, and cleared from inside its own call.

UCLASS()
class AMetronome : public AActor
{
	GENERATED_BODY()

public:
	void Beat()
	{
		Beats += 1;
		if (Beats == 3) { GetWorldTimerManager().ClearTimer(Timer); }
	}

	void Add(int32 Amount) { Beats += Amount; }

	int32 Beats = 0;
	FTimerHandle Timer;
};

void Scenario(UWorld* World)
{
	AMetronome* Metronome = World->SpawnActor<AMetronome>();
	FTimerManager& Timers = World->GetTimerManager();
	Timers.SetTimer(Metronome->Timer, Metronome, &AMetronome::Beat, 9.0f, true);
	Timers.SetTimer(Metronome->Timer, Metronome, &AMetronome::Beat, 1.0f, true, 0.25f);
	Sim::Wait(0.5f);
	UE_LOG(LogTemp, Log, TEXT("%d %.2f"), Metronome->Beats, Timers.GetTimerRemaining(Metronome->Timer)); // expect: 1 0.75

	Timers.PauseTimer(Metronome->Timer);
	Sim::Wait(5.0f);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Metronome->Beats, Timers.IsTimerActive(Metronome->Timer)); // expect: 1 0

	Timers.UnPauseTimer(Metronome->Timer);
	Sim::Wait(20.0f);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Metronome->Beats, Metronome->Timer.IsValid()); // expect: 3 0

	Timers.SetTimer(Metronome->Timer, FTimerDelegate::CreateUObject(Metronome, &AMetronome::Add, 10), 1.0f, true);
	Sim::Wait(1.5f);
	Timers.ClearAllTimersForObject(Metronome);
	Sim::Wait(3.0f);
	UE_LOG(LogTemp, Log, TEXT("%d"), Metronome->Beats); // expect: 13
}

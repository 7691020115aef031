// Left alone, the engine collects every 61.1 seconds; until then an unreferenced object works
// perfectly well.

UCLASS()
class UFootprint : public UObject
{
	GENERATED_BODY()
};

void Scenario(UWorld* World)
{
	TWeakObjectPtr<UFootprint> First = NewObject<UFootprint>();
	Sim::Wait(60.5f);
	UE_LOG(LogTemp, Log, TEXT("60.5 s: %d"), First.IsValid()); // expect: 60.5 s: 1
	Sim::Wait(1.5f);
	UE_LOG(LogTemp, Log, TEXT("62 s: %d"), First.IsValid()); // expect: 62 s: 0

	TWeakObjectPtr<UFootprint> Second = NewObject<UFootprint>();
	Sim::Wait(58.0f);
	UE_LOG(LogTemp, Log, TEXT("120 s: %d"), Second.IsValid()); // expect: 120 s: 1
	Sim::Wait(5.0f);
	UE_LOG(LogTemp, Log, TEXT("125 s: %d"), Second.IsValid()); // expect: 125 s: 0
}

// OnDestroyed fires during Destroy. A dynamic binding holds its listener weakly.

UCLASS()
class UWatcher : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void Gone(AActor* Actor) { UE_LOG(LogTemp, Log, TEXT("gone, still valid: %d"), IsValid(Actor)); }

	UFUNCTION()
	void Ended(AActor* Actor, EEndPlayReason::Type Reason) { UE_LOG(LogTemp, Log, TEXT("ended")); }
};

void Scenario(UWorld* World)
{
	AActor* Door = World->SpawnActor<AActor>();
	TStrongObjectPtr<UWatcher> Kept(NewObject<UWatcher>());
	Door->OnDestroyed.AddDynamic(Kept.Get(), &UWatcher::Gone);
	Door->OnEndPlay.AddDynamic(Kept.Get(), &UWatcher::Ended);
	Door->OnDestroyed.AddDynamic(NewObject<UWatcher>(), &UWatcher::Gone);
	CollectGarbage(RF_NoFlags);
	Door->Destroy();
	// expect: ended
	// expect: gone, still valid: 1
	Door->Destroy();
}

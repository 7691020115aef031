// OpenLevel only asks. The rest of the function, and of the frame, still runs in the old level.

UCLASS()
class APortal : public AActor
{
	GENERATED_BODY()

public:
	void Enter() { UGameplayStatics::OpenLevel(this, TEXT("Cave")); }

	virtual void EndPlay(const EEndPlayReason::Type Reason) override
	{
		UE_LOG(LogTemp, Log, TEXT("travelling: %d"), Reason == EEndPlayReason::LevelTransition);
		Super::EndPlay(Reason);
	}
};

void Scenario(UWorld* World)
{
	UGameInstance* Game = World->GetGameInstance();
	TWeakObjectPtr<APortal> Portal = World->SpawnActor<APortal>();
	Portal->Enter();
	UE_LOG(LogTemp, Log, TEXT("still here: %d"), Portal.IsValid()); // expect: still here: 1
	Sim::Tick(); // expect: travelling: 1
	UE_LOG(LogTemp, Log, TEXT("%d %s"), Portal.IsValid(), *Game->GetWorld()->GetMapName()); // expect: 0 Cave
}

// Within a frame the groups go in order, whatever the order of spawning, and timers fire after
// PostPhysics. Within a group only a prerequisite fixes the order.

void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }

UCLASS()
class AStep : public AActor
{
	GENERATED_BODY()

public:
	AStep() { PrimaryActorTick.bCanEverTick = true; }
	virtual void Tick(float DeltaSeconds) override { Super::Tick(DeltaSeconds); Say(Label); }

	FString Label;
};

AStep* Add(UWorld* World, const FString& Label, ETickingGroup Group)
{
	AStep* Step = World->SpawnActor<AStep>();
	Step->Label = Label;
	Step->SetTickGroup(Group);
	return Step;
}

void Scenario(UWorld* World)
{
	Add(World, TEXT("camera"), TG_PostUpdateWork);
	Add(World, TEXT("rope"), TG_PostPhysics);
	AStep* Rider = Add(World, TEXT("rider"), TG_PrePhysics);
	Rider->AddTickPrerequisiteActor(Add(World, TEXT("horse"), TG_PrePhysics));
	Add(World, TEXT("asleep"), TG_PrePhysics)->SetActorTickEnabled(false);
	World->GetTimerManager().SetTimerForNextTick([]() { Say(TEXT("timer")); });
	Sim::Tick();
	// expect: horse
	// expect: rider
	// expect: rope
	// expect: timer
	// expect: camera
}

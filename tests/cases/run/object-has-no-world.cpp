// A plain object finds its world through its Outer, so one in the transient package has none.

UCLASS()
class UQuest : public UObject
{
	GENERATED_BODY()

public:
	void Start()
	{
		GetWorld()->GetTimerManager().SetTimer(Timer, this, &UQuest::Fail, 1.0f); // expect fault: null-dereference
	}

	void Fail() { UE_LOG(LogTemp, Log, TEXT("out of time")); }

	FTimerHandle Timer;
};

void Scenario(UWorld* World)
{
	NewObject<UQuest>(World->GetFirstPlayerController())->Start();
	Sim::Wait(2.0f); // expect: out of time
	NewObject<UQuest>()->Start();
}

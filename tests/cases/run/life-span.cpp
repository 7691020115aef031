// A life span is a timer that calls Destroy. Setting it to zero calls that off.

UCLASS()
class ASpark : public AActor
{
	GENERATED_BODY()

public:
	ASpark() { InitialLifeSpan = 1.0f; }
};

void Scenario(UWorld* World)
{
	TWeakObjectPtr<AActor> Brief = World->SpawnActor<ASpark>();
	TWeakObjectPtr<AActor> Longer = World->SpawnActor<ASpark>();
	TWeakObjectPtr<AActor> Spared = World->SpawnActor<ASpark>();
	Longer->SetLifeSpan(3.0f);
	Spared->SetLifeSpan(0.0f);
	Sim::Wait(2.0f);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Brief.IsValid(), Longer.IsValid(), Spared.IsValid()); // expect: 0 1 1
	Sim::Wait(2.0f);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Brief.IsValid(), Longer.IsValid(), Spared.IsValid()); // expect: 0 0 1
}

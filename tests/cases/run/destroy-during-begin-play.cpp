// An actor that destroys itself in BeginPlay finishes beginning first, and SpawnActor gives null.

void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }

UCLASS()
class ADud : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override { Super::BeginPlay(); Destroy(); Say(TEXT("still running")); }
	virtual void EndPlay(const EEndPlayReason::Type Reason) override { Say(TEXT("ends")); Super::EndPlay(Reason); }
};

void Scenario(UWorld* World)
{
	ADud* Dud = World->SpawnActor<ADud>();
	// expect: ends
	// expect: still running
	UE_LOG(LogTemp, Log, TEXT("%d"), IsValid(Dud)); // expect: 0
}

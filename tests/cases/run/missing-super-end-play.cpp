// Without Super::EndPlay the components never hear of it. The engine complains and destroys anyway.

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()

public:
	virtual void EndPlay(const EEndPlayReason::Type Reason) override {} // expect warning: missing-super
};

void Scenario(UWorld* World)
{
	TWeakObjectPtr<ALamp> Lamp = World->SpawnActor<ALamp>();
	Lamp->Destroy();
	UE_LOG(LogTemp, Log, TEXT("valid: %d"), Lamp.IsValid()); // expect: valid: 0
}

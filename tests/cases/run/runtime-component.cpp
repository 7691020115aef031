// A component made during play does nothing until it is registered. Its owner holds it without any
// UPROPERTY, until DestroyComponent.

void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }

UCLASS()
class UShield : public UActorComponent
{
	GENERATED_BODY()

public:
	UShield() { PrimaryComponentTick.bCanEverTick = true; }
	virtual void BeginPlay() override { Super::BeginPlay(); Say(TEXT("raised")); }
	virtual void EndPlay(const EEndPlayReason::Type Reason) override { Say(TEXT("lowered")); Super::EndPlay(Reason); }
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override { Ticks += 1; }

	int32 Ticks = 0;
};

void Scenario(UWorld* World)
{
	AActor* Knight = World->SpawnActor<AActor>();
	UShield* Shield = NewObject<UShield>(Knight);
	Sim::Tick(2);
	CollectGarbage(RF_NoFlags);
	Shield->RegisterComponent(); // expect: raised
	Sim::Tick(3);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Shield->Ticks, Shield->GetOwner() == Knight); // expect: 3 1

	Shield->DestroyComponent(); // expect: lowered
	Sim::Tick();
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Shield->Ticks, IsValid(Shield), Knight->FindComponentByClass<UShield>() != nullptr); // expect: 3 0 0
	CollectGarbage(RF_NoFlags);
	Shield->Ticks = 0; // expect fault: use-after-free
}

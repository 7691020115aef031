// Native events, remote calls and interfaces reach their _Implementation.

UINTERFACE(MinimalAPI, Blueprintable)
class UInteractable : public UInterface
{
	GENERATED_BODY()
};

class IInteractable
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintNativeEvent, BlueprintCallable)
	FString Interact(AActor* User);

	UFUNCTION(BlueprintNativeEvent)
	int32 Priority() const;

	virtual void Touch() { ++Touches; }
	int32 Touches = 0;
};

UCLASS()
class ADoor : public AActor, public IInteractable
{
	GENERATED_BODY()

public:
	ADoor(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());
	virtual FString Interact_Implementation(AActor* User) override { ServerOpen(2); return GetName(); }

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerOpen(int32 Width);

	UFUNCTION(BlueprintImplementableEvent)
	void OnOpened();

	UFUNCTION(BlueprintNativeEvent)
	float Creak();

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UPROPERTY(Replicated)
	uint8 bOpen : 1;
};

ADoor::ADoor(const FObjectInitializer& ObjectInitializer) : Super(ObjectInitializer), bOpen(false) { bReplicates = true; }
bool ADoor::ServerOpen_Validate(int32 Width) { return true; }
void ADoor::ServerOpen_Implementation(int32 Width) { if (HasAuthority()) { bOpen = true; OnOpened(); } }
float ADoor::Creak_Implementation() { return 1.f; }
void ADoor::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME_CONDITION(ADoor, bOpen, COND_OwnerOnly);
}

UCLASS()
class AGate : public ADoor
{
	GENERATED_BODY()

public:
	virtual float Creak_Implementation() override { return Super::Creak_Implementation() + 2; }
	virtual void Touch() override { IInteractable::Touch(); Touches *= 10; }
};

void Scenario(UWorld* World)
{
	AActor* Actor = World->SpawnActor<AGate>(AGate::StaticClass(), FVector::ZeroVector, FRotator::ZeroRotator);
	if (Actor->GetClass()->ImplementsInterface(UInteractable::StaticClass()))
	{
		UE_LOG(LogTemp, Log, TEXT("%s %d"), *IInteractable::Execute_Interact(Actor, nullptr), IInteractable::Execute_Priority(Actor)); // expect: Gate_0 0
	}
	IInteractable* Usable = Cast<IInteractable>(Actor);
	Usable->Touch();
	ADoor* Door = CastChecked<ADoor>(Usable);
	UE_LOG(LogTemp, Log, TEXT("%d %.0f %d %d"), Door->bOpen, Door->Creak(), Door->Touches, Cast<IInteractable>(World) != nullptr); // expect: 1 3 10 0
	TArray<FLifetimeProperty> Listed;
	Door->GetLifetimeReplicatedProps(Listed);
	UE_LOG(LogTemp, Log, TEXT("%d"), Listed.Num()); // expect: 1
	CastChecked<APawn>(Actor); // expect fault: fatal
}

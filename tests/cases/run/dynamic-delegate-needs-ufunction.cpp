// A dynamic delegate finds its function by name, through reflection. Without UFUNCTION it cannot.

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnRung);

UCLASS()
class ABell : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		OnRung.AddDynamic(this, &ABell::Answer); // expect warning: dynamic-without-ufunction
	}

	void Answer() { UE_LOG(LogTemp, Log, TEXT("not reached")); }

	UPROPERTY()
	FOnRung OnRung;
};

void Scenario(UWorld* World) { World->SpawnActor<ABell>()->OnRung.Broadcast(); }

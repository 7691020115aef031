// An asset found in a constructor is held by the default object's property. The finder is for
// constructors only.

UCLASS()
class ACrate : public AActor
{
	GENERATED_BODY()

public:
	ACrate()
	{
		static ConstructorHelpers::FObjectFinder<UStaticMesh> Finder(TEXT("StaticMesh'/Game/Props/Crate.Crate'"));
		if (Finder.Succeeded()) { Look = Finder.Object; }
	}

	void Repaint()
	{
		ConstructorHelpers::FObjectFinder<UStaticMesh> Finder(TEXT("/Game/Props/Barrel")); // expect fault: fatal
	}

	UPROPERTY()
	TObjectPtr<UStaticMesh> Look;
};

void Scenario(UWorld* World)
{
	CollectGarbage(RF_NoFlags);
	ACrate* Crate = World->SpawnActor<ACrate>();
	UE_LOG(LogTemp, Log, TEXT("%s"), *Crate->Look->GetName()); // expect: Crate
	Crate->Repaint();
}

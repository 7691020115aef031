// A reflected TScriptInterface keeps its object. A raw interface pointer does not.

UINTERFACE()
class UUsable : public UInterface
{
	GENERATED_BODY()
};

class IUsable
{
	GENERATED_BODY()

public:
	virtual int32 Use() = 0;
};

UCLASS()
class UPotion : public UObject, public IUsable
{
	GENERATED_BODY()

public:
	virtual int32 Use() override { return 25; }
};

UCLASS()
class ABelt : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TScriptInterface<IUsable> Held;

	IUsable* Loose = nullptr;
};

void Scenario(UWorld* World)
{
	ABelt* Belt = World->SpawnActor<ABelt>();
	Belt->Held = NewObject<UPotion>();
	Belt->Loose = Cast<IUsable>(NewObject<UPotion>());
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Belt->Held->Use(), Belt->Held.GetObject()->Implements<UUsable>()); // expect: 25 1
	Belt->Loose->Use(); // expect fault: use-after-free
}

// A constructor must name what it makes: an unnamed NewObject there stops the engine.

UCLASS()
class UPouch : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class AMerchant : public AActor
{
	GENERATED_BODY()

public:
	AMerchant()
	{
		Pouch = NewObject<UPouch>(this); // expect fault: fatal
	}

	UPROPERTY()
	TObjectPtr<UPouch> Pouch;
};

void Scenario(UWorld* World) {}

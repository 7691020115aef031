// Two default subobjects of one object cannot share a name.

UCLASS()
class ACart : public AActor
{
	GENERATED_BODY()

public:
	ACart()
	{
		CreateDefaultSubobject<USceneComponent>(TEXT("Wheel"));
		CreateDefaultSubobject<USceneComponent>(TEXT("Wheel")); // expect fault: fatal
	}
};

void Scenario(UWorld* World) {}

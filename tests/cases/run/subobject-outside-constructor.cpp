// CreateDefaultSubobject works only while the object is being constructed.

UCLASS()
class AMerchant : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		CreateDefaultSubobject<USceneComponent>(TEXT("Stall")); // expect fault: fatal
	}
};

void Scenario(UWorld* World) { World->SpawnActor<AMerchant>(); }

UCLASS()
class ACart : public AActor
{
	GENERATED_BODY()

public:
	ACart()
	{
		PrimaryActorTick.bCanEverTick = true;
		CreateDefaultSubobject<UMotor>(TEXT("Motor"));
	}

	virtual void BeginPlay() override
	{
		UE_LOG(LogTemp, Log, TEXT("Cart is ready"));
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Distance += 1;
	}

	virtual void EndPlay(EEndPlayReason::Type Why) override
	{
		UE_LOG(LogTemp, Log, TEXT("Cart is gone"));
	}

	int32 Distance = 0;
};

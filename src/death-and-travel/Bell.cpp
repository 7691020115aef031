DECLARE_MULTICAST_DELEGATE(FOnRing);

UCLASS()
class ABell : public AActor
{
	GENERATED_BODY()

public:
	ABell() { PrimaryActorTick.bCanEverTick = true; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		OnRing.Broadcast();
	}

	FOnRing OnRing;
};

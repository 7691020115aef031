UCLASS()
class AArcher : public AActor
{
	GENERATED_BODY()

public:
	AArcher() { PrimaryActorTick.bCanEverTick = true; }

	void Aim(AActor* Actor) { Target = Actor; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		if (Target != nullptr)
		{
			Arrows -= 1;
		}
	}

	int32 Arrows = 100;

private:
	UPROPERTY()
	TObjectPtr<AActor> Target;
};

UCLASS()
class AMissile : public AActor
{
	GENERATED_BODY()

public:
	AMissile() { PrimaryActorTick.bCanEverTick = true; }

	void LockOn(AActor* Actor) { Target = Actor; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		if (IsValid(Target))
		{
			FramesChased += 1;
		}
	}

	int32 FramesChased = 0;

private:
	AActor* Target = nullptr;
};

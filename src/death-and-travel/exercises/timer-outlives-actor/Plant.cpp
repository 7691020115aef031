UCLASS()
class APlant : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		GetWorldTimerManager().SetTimer(
			Timer, [this]() { Grow(); }, 1.0f, true);
	}

	void Grow() { Height += 1; }

	int32 Height = 0;

private:
	FTimerHandle Timer;
};

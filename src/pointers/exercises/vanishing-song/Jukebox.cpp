UCLASS()
class USong : public UDataAsset
{
	GENERATED_BODY()

public:
	int32 NextBeat() { return ++Position; }

private:
	int32 Position = 0;
};

UCLASS()
class AJukebox : public AActor
{
	GENERATED_BODY()

public:
	AJukebox() { PrimaryActorTick.bCanEverTick = true; }

	void Play()
	{
		Song.LoadSynchronous();
		bPlaying = true;
	}

	void Stop() { bPlaying = false; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		if (bPlaying)
		{
			Beat = Song.Get()->NextBeat();
		}
	}

	UPROPERTY(EditAnywhere)
	TSoftObjectPtr<USong> Song;

	int32 Beat = 0;

private:
	bool bPlaying = false;
};

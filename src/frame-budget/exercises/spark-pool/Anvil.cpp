UCLASS()
class USpark : public UObject
{
	GENERATED_BODY()

public:
	int32 Age = 0;
};

UCLASS()
class AAnvil : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Pool = NewObject<USparkPool>(this);
	}

	void Strike(int32 Blows)
	{
		for (int32 Blow = 0; Blow < Blows; ++Blow)
		{
			TArray<USpark*> Flying;
			for (int32 Count = 0; Count < 10; ++Count)
			{
				USpark* Spark = Pool->Take();
				if (Spark->Age == 0 && !Flying.Contains(Spark))
				{
					FreshSparks += 1;
				}
				Spark->Age += 1;
				Flying.Add(Spark);
			}
			for (USpark* Spark : Flying)
			{
				Pool->GiveBack(Spark);
			}
		}
	}

private:
	UPROPERTY()
	TObjectPtr<USparkPool> Pool;

	int32 FreshSparks = 0;
};

UCLASS()
class AEgg : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class ANest : public AActor
{
	GENERATED_BODY()

public:
	ANest()
	{
		Egg = GetWorld()->SpawnActor<AEgg>();
	}

	UPROPERTY()
	TObjectPtr<AEgg> Egg;
};

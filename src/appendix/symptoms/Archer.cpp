UCLASS()
class AGoblin : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AArcher : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Target = GetWorld()->SpawnActor<AGoblin>();
	}

	void Shoot()
	{
		if (Target != nullptr)
		{
			UE_LOG(LogTemp, Log, TEXT("Shoots the goblin"));
			Target->Destroy();
		}
		else
		{
			UE_LOG(LogTemp, Log, TEXT("Nothing to shoot"));
		}
	}

	UPROPERTY()
	TObjectPtr<AGoblin> Target;
};

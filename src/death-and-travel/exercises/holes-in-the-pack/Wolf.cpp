UCLASS()
class AWolf : public AActor
{
	GENERATED_BODY()

public:
	int32 Bite = 0;
};

UCLASS()
class ATracker : public AActor
{
	GENERATED_BODY()

public:
	void Measure(APack* Pack)
	{
		UE_LOG(LogTemp, Log, TEXT("Strength %d"), Pack->Strength());
	}
};

UCLASS()
class APack : public AActor
{
	GENERATED_BODY()

public:
	void Recruit(int32 Bite)
	{
		AWolf* Wolf = GetWorld()->SpawnActor<AWolf>();
		Wolf->Bite = Bite;
		Wolves.Add(Wolf);
	}

	int32 Strength()
	{
		int32 Total = 0;
		for (const AWolf* Wolf : Wolves)
		{
			Total += Wolf->Bite;
		}
		return Total;
	}

private:
	UPROPERTY()
	TArray<TObjectPtr<AWolf>> Wolves;
};

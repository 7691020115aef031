UCLASS()
class UQuest : public UObject
{
	GENERATED_BODY()

public:
	int32 Reward = 0;
};

UCLASS()
class AVillager : public AActor
{
	GENERATED_BODY()

public:
	void Offer(AJournal* Journal, int32 Reward)
	{
		Offered = NewObject<UQuest>();
		Offered->Reward = Reward;
		Journal->Accept(Offered);
	}

private:
	UPROPERTY()
	TObjectPtr<UQuest> Offered;
};

UCLASS()
class AJournal : public AActor
{
	GENERATED_BODY()

public:
	void Accept(UQuest* Quest)
	{
		Quests.Add(Quest);
	}

	void FinishAll()
	{
		for (UQuest* Quest : Quests)
		{
			Gold += Quest->Reward;
		}
		Quests.Empty();
	}

	int32 Gold = 0;

private:
	TArray<UQuest*> Quests;
};

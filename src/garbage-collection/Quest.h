class UQuest;

UCLASS()
class UVillager : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UQuest> Quest;
};

UCLASS()
class UQuest : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UVillager> Giver;
};

UCLASS()
class UJournal : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UQuest> Active;
};

USTRUCT()
struct FQuest
{
	GENERATED_BODY()

	UPROPERTY()
	FName Title;

	int32 Stage = 0;
};

UCLASS()
class UJournal : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<FQuest> Quests;

	int32 Fame = 0;

	// Which page is open. A loaded game starts on the first.
	UPROPERTY()
	int32 OpenPage = 0;

	// The collector must see this, but a save must not.
	UPROPERTY()
	TObjectPtr<UObject> MapPreview;
};

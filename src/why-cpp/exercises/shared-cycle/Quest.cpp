struct FStep;

struct FQuest : FCounted
{
	FString Name;
	TSharedPtr<FStep> Step;
};

struct FStep : FCounted
{
	FString QuestName() const { return Quest->Name; }

	TSharedPtr<FQuest> Quest;
};

TSharedPtr<FQuest> MakeQuest(const FString& Name)
{
	TSharedPtr<FQuest> Made = MakeShared<FQuest>();
	Made->Name = Name;
	Made->Step = MakeShared<FStep>();
	Made->Step->Quest = Made;
	return Made;
}

int32 InMemory = 0;

struct FCounted
{
	FCounted() { InMemory += 1; }
	~FCounted() { InMemory -= 1; }
};

UCLASS()
class AJournal : public AActor
{
	GENERATED_BODY()

public:
	void Accept(const FString& Name)
	{
		Active = MakeQuest(Name);
		Alive = InMemory;
	}

	void Read()
	{
		FString Name = Active->Step->QuestName();
		UE_LOG(LogTemp, Log, TEXT("Step of %s"), *Name);
	}

	void Abandon()
	{
		Active.Reset();
		Alive = InMemory;
	}

private:
	TSharedPtr<FQuest> Active;
	int32 Alive = 0;
};

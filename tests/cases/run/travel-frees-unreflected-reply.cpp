// Opening a level collects. The game instance keeps the query, but only the query's reflected member
// survives with it.
// set: GameInstanceClass=URacingGameInstance

DECLARE_DELEGATE_OneParam(FOnRankArrived, int32);

UCLASS()
class URankSheet : public UObject
{
	GENERATED_BODY()

public:
	int32 Rank = 0;
};

UCLASS()
class URankQuery : public UObject
{
	GENERATED_BODY()

public:
	void Receive(int32 Rank)
	{
		Reply->Rank = Rank; // expect fault: use-after-free
	}

	UPROPERTY()
	URankSheet* Previous = nullptr;

	URankSheet* Reply = nullptr;
};

UCLASS()
class URacingGameInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	void AskForRank()
	{
		Query = NewObject<URankQuery>(this);
		Query->Previous = NewObject<URankSheet>(Query);
		Query->Reply = NewObject<URankSheet>(Query);
		OnRankArrived.BindUObject(Query, &URankQuery::Receive);
	}

	UPROPERTY()
	URankQuery* Query = nullptr;

	FOnRankArrived OnRankArrived;
};

void Scenario(UWorld* World)
{
	URacingGameInstance* Game = Cast<URacingGameInstance>(World->GetGameInstance());
	Game->AskForRank();
	Game->Query->Previous->Rank = 9;

	Sim::OpenLevel();
	UE_LOG(LogTemp, Log, TEXT("previous: %d"), Game->Query->Previous->Rank); // expect: previous: 9
	UE_LOG(LogTemp, Log, TEXT("reply set: %d"), Game->Query->Reply != nullptr); // expect: reply set: 1
	Game->OnRankArrived.ExecuteIfBound(4);
}

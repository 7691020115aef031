// set: GameInstanceClass=UDiaryGame

UCLASS()
class UDiary : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UDiaryGame : public UGameInstance
{
	GENERATED_BODY()

public:
	void Read()
	{
		UE_LOG(LogTemp, Log, TEXT("The diary is %s"),
			Diary ? TEXT("here") : TEXT("gone"));
	}

	UPROPERTY()
	TObjectPtr<UDiary> Diary;
};

UCLASS()
class AScribe : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UDiaryGame* Game = GetGameInstance<UDiaryGame>();
		Game->Diary = NewObject<UDiary>(this);
	}
};

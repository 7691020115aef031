// Components begin play inside Super::BeginPlay, so an actor that skips it leaves them waiting.

UCLASS()
class UWick : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override { Super::BeginPlay(); bLit = true; }

	bool bLit = false;
};

UCLASS()
class ACandle : public AActor
{
	GENERATED_BODY()

public:
	ACandle() { Wick = CreateDefaultSubobject<UWick>(TEXT("Wick")); }
	virtual void BeginPlay() override {} // expect warning: missing-super

	UPROPERTY()
	TObjectPtr<UWick> Wick;
};

void Scenario(UWorld* World)
{
	ACandle* Candle = World->SpawnActor<ACandle>();
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Candle->Wick->bLit, Candle->HasActorBegunPlay()); // expect: 0 0
}

// A global delegate skips a listener bound as a UObject once it is gone, but not a lambda.

DECLARE_MULTICAST_DELEGATE_OneParam(FOnScore, int32);
static FOnScore GOnScore;

UCLASS()
class AScoreboard : public AActor
{
	GENERATED_BODY()

public:
	void Show(int32 Points) { UE_LOG(LogTemp, Log, TEXT("shown %d"), Points); }

	void Listen()
	{
		GOnScore.AddLambda([this](int32 Points)
		{
			Total += Points; // expect fault: use-after-free
		});
	}

	int32 Total = 0;
};

void Scenario(UWorld* World)
{
	GOnScore.AddUObject(World->SpawnActor<AScoreboard>(), &AScoreboard::Show);
	GOnScore.Broadcast(1); // expect: shown 1
	World = Sim::OpenLevel();
	GOnScore.Broadcast(2);
	World->SpawnActor<AScoreboard>()->Listen();
	Sim::OpenLevel();
	GOnScore.Broadcast(3);
}

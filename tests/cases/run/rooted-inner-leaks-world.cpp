// AddToRoot is no safe fix: the rooted object holds its Outer, and so the whole old world.

UCLASS()
class UScoreCard : public UObject
{
	GENERATED_BODY()
};

void Scenario(UWorld* World)
{
	NewObject<UScoreCard>(World->SpawnActor<AActor>())->AddToRoot();
	Sim::OpenLevel(); // expect fault: world-leak
}

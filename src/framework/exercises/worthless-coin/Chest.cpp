UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()

public:
	void Drop(int32 Worth)
	{
		FTransform Where;
		ACoin* Coin = GetWorld()->SpawnActor<ACoin>(
			ACoin::StaticClass(), Where);
		Coin->Worth = Worth;
	}
};

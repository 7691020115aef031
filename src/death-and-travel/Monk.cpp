UCLASS()
class AMonk : public AActor
{
	GENERATED_BODY()

public:
	void ListenTo(ABell* Bell)
	{
		Bell->OnRing.AddUObject(this, &AMonk::Bow);

		Bell->OnRing.AddLambda([this]()
		{
			Chants += 1;
			UE_LOG(LogTemp, Log, TEXT("Chant %d"), Chants);
		});
	}

	void Bow() { UE_LOG(LogTemp, Log, TEXT("Bow")); }

	int32 Chants = 0;
};

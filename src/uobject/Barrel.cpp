UCLASS()
class ABarrel : public AActor
{
	GENERATED_BODY()

public:
	ABarrel()
	{
		Health = 50;
		UE_LOG(LogTemp, Log, TEXT("%s is made, %s"),
			*GetName(),
			GetWorld() ? TEXT("in a world") : TEXT("with no world"));
	}

	UPROPERTY(EditAnywhere)
	int32 Health;
};

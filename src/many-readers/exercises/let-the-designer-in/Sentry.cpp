UCLASS()
class ASentry : public AActor
{
	GENERATED_BODY()

public:
	float SightRange = 1500.0f;

	UPROPERTY(EditAnywhere)
	int32 MaxHealth = 200;

	UPROPERTY(EditDefaultsOnly)
	TObjectPtr<AActor> Post;

	UPROPERTY(EditAnywhere)
	int32 AlarmsRaised = 0;
};

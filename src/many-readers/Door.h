UCLASS()
class ADoor : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	float OpenSpeed = 90.0f;

	UPROPERTY(EditDefaultsOnly)
	int32 MaxHealth = 200;

	UPROPERTY(EditInstanceOnly)
	FName KeyName = "Brass";

	UPROPERTY(VisibleAnywhere)
	float Width = 120.0f;

	UPROPERTY(VisibleDefaultsOnly)
	int32 Version = 2;

	UPROPERTY(VisibleInstanceOnly)
	int32 TimesOpened = 0;
};

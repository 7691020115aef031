UCLASS()
class UShip : public USaveGame
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Cargo = 0;

	UPROPERTY(SaveGame)
	int32 Crew = 12;

	UPROPERTY(EditAnywhere, meta = (ClampMax = 30))
	float Speed = 10.0f;

	UPROPERTY(Transient)
	TObjectPtr<UObject> Chart;
};

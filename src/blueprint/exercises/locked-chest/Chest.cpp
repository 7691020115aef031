UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	int32 Gold = 30;

	UFUNCTION()
	void TakeGold(int32 Amount)
	{
		Gold -= FMath::Min(Amount, Gold);
	}

	bool IsLooted() const { return Gold == 0; }
};

UCLASS()
class AMerchant : public AActor
{
	GENERATED_BODY()

public:
	void Sell(int32 Worth)
	{
		UE_LOG(LogTemp, Log, TEXT("That will be %d"), AskingPrice(Worth));
	}

	UFUNCTION(BlueprintCallable)
	virtual int32 AskingPrice(int32 Worth)
	{
		return Worth + 1;
	}
};

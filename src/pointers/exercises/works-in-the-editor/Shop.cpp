UCLASS()
class UPriceList : public UDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	int32 Bread = 5;
};

UCLASS()
class AShop : public AActor
{
	GENERATED_BODY()

public:
	void Sell()
	{
		static UPriceList* Prices = nullptr;
		if (!Prices)
		{
			Prices = LoadObject<UPriceList>(
				nullptr, TEXT("/Game/Prices"));
		}
		Takings += Prices->Bread;
	}

	int32 Takings = 0;
};

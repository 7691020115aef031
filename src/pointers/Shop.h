UCLASS()
class UPriceList : public UDataAsset
{
	GENERATED_BODY()
};

UCLASS()
class AShop : public AActor
{
	GENERATED_BODY()

	UPriceList* Prices = nullptr;
};

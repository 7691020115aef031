UCLASS()
class UItem : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UItem> Gem;
};

UCLASS()
class UBag : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<TObjectPtr<UItem>> Items;
};

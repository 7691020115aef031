struct FItem
{
	bool bNew;
	UTexture2D* Icon;
	int32 Count;
};

UCLASS()
class UItem : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	bool bNew;

	UPROPERTY()
	UTexture2D* Icon;

	UPROPERTY()
	int32 Count;
};

UCLASS()
class UCard : public UObject
{
	GENERATED_BODY()

	// A path, which outlasts the asset.
	UPROPERTY()
	TSoftObjectPtr<UTexture2D> Art;

	// What keeps the asset once it is loaded.
	UPROPERTY()
	TObjectPtr<UTexture2D> Loaded;
};

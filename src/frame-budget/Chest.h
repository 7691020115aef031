UCLASS()
class ULoot : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UHolder : public UObject
{
	GENERATED_BODY()

	// Try TObjectPtr<ULoot> here.
	UPROPERTY()
	ULoot* Held = nullptr;

	UPROPERTY()
	TObjectPtr<UHolder> Nearby;
};

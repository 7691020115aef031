USTRUCT()
struct FSlot
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UObject> Item;

	UPROPERTY()
	int32 Count = 0;
};

UCLASS()
class UShelf : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	FSlot Top;

	FSlot Bottom;

	UPROPERTY()
	TArray<FSlot> Drawer;
};

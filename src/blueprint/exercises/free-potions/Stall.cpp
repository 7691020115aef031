UCLASS()
class AStall : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintReadWrite)
	int32 Coins = 12;

	UPROPERTY(BlueprintReadOnly)
	int32 Price = 5;

	UPROPERTY(BlueprintReadOnly)
	int32 Potions = 0;

	UFUNCTION(BlueprintCallable)
	void GivePotion() { Potions += 1; }
};

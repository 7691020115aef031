UCLASS()
class UWeapon : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class AArcher : public AActor
{
	GENERATED_BODY()

	UPROPERTY()
	UWeapon* MainHand = nullptr;

	UWeapon* OffHand = nullptr;
};

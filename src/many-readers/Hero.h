UCLASS()
class UWeapon : public UDataAsset
{
	GENERATED_BODY()
};

UCLASS()
class UHero : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(SaveGame)
	int32 Gold = 0;

	UPROPERTY(SaveGame)
	float Health = 100.0f;

	UPROPERTY()
	FString Title = TEXT("Squire");

	UPROPERTY()
	TObjectPtr<UWeapon> Weapon;

	UPROPERTY(Transient)
	int32 Combo = 0;

	int32 Steps = 0;
};

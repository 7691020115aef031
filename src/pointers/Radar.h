UCLASS()
class AEnemy : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class URadar : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<AEnemy> Property;

	AEnemy* Raw = nullptr;

	TWeakObjectPtr<AEnemy> Weak;
};

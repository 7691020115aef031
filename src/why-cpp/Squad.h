UCLASS()
class UUnit : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UUnit> Target;
};

UCLASS()
class UBattle : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UUnit> Red;

	UPROPERTY()
	TObjectPtr<UUnit> Blue;
};

UCLASS()
class UThing : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UKeeper : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UThing> Property;

	TStrongObjectPtr<UThing> Strong;

	TObjectPtr<UThing> Unreflected;

	UPROPERTY()
	TWeakObjectPtr<UThing> Weak;

	UPROPERTY()
	TSoftObjectPtr<UThing> Soft;
};

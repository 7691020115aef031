UCLASS()
class UThing : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UThing> First;

	UPROPERTY()
	TObjectPtr<UThing> Second;
};

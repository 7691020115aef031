UCLASS()
class UThing : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UThing> Holds;
};

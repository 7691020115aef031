UCLASS()
class UNode : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UNode> A;

	UPROPERTY()
	TObjectPtr<UNode> B;
};

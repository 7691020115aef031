UCLASS()
class UPart : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UPart> A;

	UPROPERTY()
	TObjectPtr<UPart> B;
};

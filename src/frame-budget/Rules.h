UCLASS()
class URule : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<URule> Next;
};

UCLASS()
class URoom : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<URoom> Door;

	TObjectPtr<URoom> Secret;
};

UCLASS()
class UHolder : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	UFood* A;

	TObjectPtr<UFood> B;

	UPROPERTY()
	TWeakObjectPtr<UFood> C;

	TStrongObjectPtr<UFood> D;

	UPROPERTY(Transient)
	TObjectPtr<UFood> E;
};

UCLASS()
class UFood : public UObject
{
	GENERATED_BODY()
};

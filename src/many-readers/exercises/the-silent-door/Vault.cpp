UCLASS()
class AVault : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	bool bOpen = false;

	UPROPERTY(Replicated)
	int32 Combination = 0;

	UFUNCTION()
	void OnRep_Open()
	{
		UE_LOG(LogTemp, Log, TEXT("Creak"));
	}

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(AVault, Combination);
	}
};

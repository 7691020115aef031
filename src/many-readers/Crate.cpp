UCLASS()
class ACrate : public AActor
{
	GENERATED_BODY()

public:
	ACrate() { bReplicates = true; }

	UPROPERTY(ReplicatedUsing = OnRep_Health)
	int32 Health = 100;

	UPROPERTY(Replicated)
	bool bOpen = false;

	UPROPERTY()
	int32 LootSeed = 0;

	UFUNCTION()
	void OnRep_Health(int32 OldHealth)
	{
		UE_LOG(LogTemp, Log, TEXT("Health %d -> %d"),
			OldHealth, Health);
	}

	void Hit() { Health -= 10; }

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(ACrate, Health);
		DOREPLIFETIME(ACrate, bOpen);
	}
};

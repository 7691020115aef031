UCLASS()
class ATurret : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintReadOnly)
	int32 Ammo = 2;

	UPROPERTY(EditAnywhere)
	float Range = 900.0f;

	int32 Heat = 0;

	UFUNCTION(BlueprintCallable)
	void Fire(int32 Damage)
	{
		Ammo -= 1;
		Heat += 5;
		UE_LOG(LogTemp, Log, TEXT("Bang! %d damage"), Damage);
		if (Ammo == 0)
		{
			OnEmpty();
		}
	}

	UFUNCTION(BlueprintCallable)
	void Reload() { Ammo = 2; }

	// No body: a Blueprint may supply one.
	UFUNCTION(BlueprintImplementableEvent)
	void OnEmpty();
};

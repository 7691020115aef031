UCLASS()
class AArcher : public AActor
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure)
	float Distance() const { UE_LOG(LogTemp, Log, TEXT("Distance")); return 40.0f; }

	UFUNCTION(BlueprintPure)
	float Drift(float Over) const { UE_LOG(LogTemp, Log, TEXT("Drift")); return Over / 10.0f; }

	UFUNCTION(BlueprintCallable)
	void Draw() { UE_LOG(LogTemp, Log, TEXT("Draw")); }

	UFUNCTION(BlueprintCallable)
	void Aim(float Range) { UE_LOG(LogTemp, Log, TEXT("Aim")); }

	UFUNCTION(BlueprintCallable)
	void Loose(float Range, float Offset) { UE_LOG(LogTemp, Log, TEXT("Loose")); }
};

UCLASS()
class ARadar : public AActor
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure)
	TArray<FString> FindEnemies() const
	{
		UE_LOG(LogTemp, Log, TEXT("(searching the level)"));
		TArray<FString> Found;
		Found.Add(TEXT("Scout"));
		Found.Add(TEXT("Tank"));
		Found.Add(TEXT("Drone"));
		return Found;
	}
};

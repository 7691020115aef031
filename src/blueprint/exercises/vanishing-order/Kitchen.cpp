UCLASS(BlueprintType)
class UOrder : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintReadOnly, meta = (ExposeOnSpawn = true))
	int32 Table = 0;

	UFUNCTION(BlueprintCallable)
	void Serve()
	{
		UE_LOG(LogTemp, Log, TEXT("Soup for table %d"), Table);
	}
};

UCLASS()
class AKitchen : public AActor
{
	GENERATED_BODY()

public:
	// The table that is calling for the waiter just now.
	UPROPERTY(BlueprintReadOnly)
	int32 Caller = 4;
};

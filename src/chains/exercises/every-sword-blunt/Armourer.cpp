UCLASS()
class UItemDefinition : public UDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	int32 Durability = 1;
};

UCLASS()
class AArmourer : public AActor
{
	GENERATED_BODY()

public:
	void Inspect(URack* Rack, int32 Index)
	{
		UE_LOG(LogTemp, Log, TEXT("Slot %d has %d left"),
			Index, Rack->DurabilityAt(Index));
	}
};

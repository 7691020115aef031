// A class can report pointers that reflection cannot describe. Reported garbage is nulled too.

UCLASS()
class UTile : public UObject
{
	GENERATED_BODY()
};

struct FRow
{
	TArray<TObjectPtr<UTile>> Tiles;
};

UCLASS()
class ABoard : public AActor
{
	GENERATED_BODY()

public:
	static void AddReferencedObjects(UObject* InThis, FReferenceCollector& Collector)
	{
		ABoard* This = CastChecked<ABoard>(InThis);
		Collector.AddReferencedObjects(This->Row.Tiles);
		Collector.AddReferencedObject(This->Spare, This);
		Super::AddReferencedObjects(InThis, Collector);
	}

	FRow Row;
	TObjectPtr<UTile> Spare;
};

void Scenario(UWorld* World)
{
	ABoard* Board = World->SpawnActor<ABoard>();
	Board->Row.Tiles.Add(NewObject<UTile>());
	Board->Spare = NewObject<UTile>();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), IsValid(Board->Row.Tiles[0]), IsValid(Board->Spare)); // expect: 1 1

	Board->Spare->MarkAsGarbage();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d"), Board->Spare == nullptr); // expect: 1
}

// With garbage elimination off, a cached object holds its Outer chain up to the old world. One made in
// the transient package crosses a level change harmlessly.
// set: gc.GarbageEliminationEnabled=0

UCLASS()
class UTerrainPatch : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class ATerrainBuilder : public AActor
{
	GENERATED_BODY()
};

class FPatchCache : public FGCObject
{
public:
	virtual void AddReferencedObjects(FReferenceCollector& Collector) override
	{
		Collector.AddReferencedObject(Patch);
	}

	virtual FString GetReferencerName() const override { return TEXT("FPatchCache"); }

	TObjectPtr<UTerrainPatch> Patch = nullptr;
};

static TUniquePtr<FPatchCache> GCache;

void Scenario(UWorld* World)
{
	GCache = MakeUnique<FPatchCache>();
	GCache->Patch = NewObject<UTerrainPatch>(GetTransientPackage());
	World = Sim::OpenLevel();
	UE_LOG(LogTemp, Log, TEXT("patch kept: %d"), IsValid(GCache->Patch)); // expect: patch kept: 1

	ATerrainBuilder* Builder = World->SpawnActor<ATerrainBuilder>();
	GCache->Patch = NewObject<UTerrainPatch>(Builder);
	Builder->Destroy();
	Sim::OpenLevel(); // expect fault: world-leak
}

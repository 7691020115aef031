// An object keeps its Outer in memory, even a destroyed one. An Outer keeps nothing.

UCLASS()
class UGem : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginDestroy() override
	{
		if (!HasAnyFlags(RF_ClassDefaultObject))
		{
			UE_LOG(LogTemp, Log, TEXT("chest purged"));
		}
		Super::BeginDestroy();
	}
};

void Scenario(UWorld* World)
{
	AChest* Chest = World->SpawnActor<AChest>();
	TWeakObjectPtr<UGem> Loose = NewObject<UGem>(Chest);
	UGem* Pinned = NewObject<UGem>(Chest);
	Pinned->AddToRoot();

	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("loose gem: %d"), Loose.IsValid()); // expect: loose gem: 0

	Chest->Destroy();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("same outer: %d"), Pinned->GetOuter() == Chest); // expect: same outer: 1
	UE_LOG(LogTemp, Log, TEXT("outer valid: %d"), IsValid(Pinned->GetOuter())); // expect: outer valid: 0

	Pinned->RemoveFromRoot();
	CollectGarbage(RF_NoFlags); // expect: chest purged
}

// AddToRoot makes a statically cached object outlast level changes, until RemoveFromRoot.

UCLASS()
class ULootTable : public UObject
{
	GENERATED_BODY()

public:
	static ULootTable* Get()
	{
		if (Cached == nullptr)
		{
			Cached = NewObject<ULootTable>(GetTransientPackage());
			Cached->AddToRoot();
		}
		return Cached;
	}

	static void Release()
	{
		Cached->RemoveFromRoot();
		Cached = nullptr;
	}

	int32 Rolls = 0;

private:
	static ULootTable* Cached;
};

ULootTable* ULootTable::Cached = nullptr;

void Scenario(UWorld* World)
{
	TWeakObjectPtr<ULootTable> Table = ULootTable::Get();
	ULootTable::Get()->Rolls += 1;

	Sim::OpenLevel();
	ULootTable::Get()->Rolls += 1;
	UE_LOG(LogTemp, Log, TEXT("rolls: %d"), Table->Rolls); // expect: rolls: 2

	ULootTable::Release();
	UE_LOG(LogTemp, Log, TEXT("released: %d"), Table.IsValid()); // expect: released: 1
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("collected: %d"), Table.IsValid()); // expect: collected: 0
}

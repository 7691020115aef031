// A static cache does not survive the collection of a level change, and IsValid cannot guard it: the
// test itself reads the freed object.

UCLASS()
class ULootTable : public UObject
{
	GENERATED_BODY()

public:
	static ULootTable* Get()
	{
		if (!IsValid(Cached)) // expect fault: use-after-free
		{
			Cached = NewObject<ULootTable>(GetTransientPackage());
		}
		return Cached;
	}

	int32 Rolls = 0;

private:
	static ULootTable* Cached;
};

ULootTable* ULootTable::Cached = nullptr;

void Scenario(UWorld* World)
{
	ULootTable::Get()->Rolls += 1;
	ULootTable::Get()->Rolls += 1;
	UE_LOG(LogTemp, Log, TEXT("rolls: %d"), ULootTable::Get()->Rolls); // expect: rolls: 2

	Sim::OpenLevel();
	ULootTable::Get()->Rolls += 1;
	UE_LOG(LogTemp, Log, TEXT("not reached"));
}

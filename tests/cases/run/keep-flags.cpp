// RF_Standalone keeps an object only in a collection that is told to honour it.

UCLASS()
class UDraft : public UObject
{
	GENERATED_BODY()
};

void Scenario(UWorld* World)
{
	TWeakObjectPtr<UDraft> Draft = NewObject<UDraft>(GetTransientPackage(), NAME_None, RF_Standalone);
	CollectGarbage(RF_Standalone);
	UE_LOG(LogTemp, Log, TEXT("%d"), Draft.IsValid()); // expect: 1
	CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
	UE_LOG(LogTemp, Log, TEXT("%d"), Draft.IsValid()); // expect: 0
}

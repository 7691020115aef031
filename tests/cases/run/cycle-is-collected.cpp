// Reachability decides, not counting: a cycle lives while a root leads to it and then goes as a whole.

UCLASS()
class UCompanion : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UCompanion> Friend;
};

void Scenario(UWorld* World)
{
	UCompanion* Knight = NewObject<UCompanion>();
	UCompanion* Squire = NewObject<UCompanion>();
	Knight->Friend = Squire;
	Squire->Friend = Knight;
	TWeakObjectPtr<UCompanion> WeakKnight = Knight;
	TWeakObjectPtr<UCompanion> WeakSquire = Squire;

	Knight->AddToRoot();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("rooted: %d %d"), WeakKnight.IsValid(), WeakSquire.IsValid()); // expect: rooted: 1 1

	Knight->RemoveFromRoot();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("adrift: %d %d"), WeakKnight.IsValid(), WeakSquire.IsValid()); // expect: adrift: 0 0
}

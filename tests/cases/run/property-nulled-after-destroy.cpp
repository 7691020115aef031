// Destroy makes IsValid false at once. Reflected pointers turn null only at the next collection, and
// arrays keep their length. A failed ensure warns and play goes on.

UCLASS()
class AGoblin : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AArcher : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	AGoblin* Target = nullptr;

	UPROPERTY()
	TArray<TObjectPtr<AGoblin>> Seen;
};

void Scenario(UWorld* World)
{
	AArcher* Archer = World->SpawnActor<AArcher>();
	Archer->Target = World->SpawnActor<AGoblin>();
	Archer->Seen.Add(Archer->Target);
	Archer->Seen.Add(World->SpawnActor<AGoblin>());

	Archer->Target->Destroy();
	UE_LOG(LogTemp, Log, TEXT("set: %d"), Archer->Target != nullptr); // expect: set: 1
	UE_LOG(LogTemp, Log, TEXT("valid: %d"), IsValid(Archer->Target)); // expect: valid: 0

	CollectGarbage(RF_NoFlags);
	if (!ensure(Archer->Target != nullptr))
	{
		UE_LOG(LogTemp, Warning, TEXT("target lost")); // expect: target lost
	}
	UE_LOG(LogTemp, Log, TEXT("seen: %d"), Archer->Seen.Num()); // expect: seen: 2
	UE_LOG(LogTemp, Log, TEXT("slots: %d %d"), Archer->Seen[0] != nullptr, Archer->Seen[1] != nullptr); // expect: slots: 0 1
}

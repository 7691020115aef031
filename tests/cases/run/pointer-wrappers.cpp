// The wrappers convert and compare as people expect.

UCLASS()
class AMinion : public AActor
{
	GENERATED_BODY()

public:
	int32 Level = 1;
};

UCLASS()
class ALeader : public AActor
{
	GENERATED_BODY()

public:
	void Recruit(int32 Level)
	{
		AMinion* Minion = GetWorld()->SpawnActorDeferred<AMinion>(Kind, FTransform(FVector(1, 2, 3)), this);
		Minion->Level = Level;
		UGameplayStatics::FinishSpawningActor(Minion, FTransform::Identity);
		Minions.Add(Minion);
		Watched.Add(Minion);
		Threat.Add(Minion, Level);
	}
	TArray<AMinion*> GetMinions() const { return Minions; }

	UPROPERTY() TSubclassOf<AMinion> Kind = AMinion::StaticClass();
	UPROPERTY() TArray<TObjectPtr<AMinion>> Minions;
	TArray<TWeakObjectPtr<AActor>> Watched;
	TMap<TWeakObjectPtr<AMinion>, int32> Threat;
};

void Scenario(UWorld* World)
{
	ALeader* Leader = World->SpawnActor<ALeader>();
	for (int32 Level : {2, 9, 5}) { Leader->Recruit(Level); }
	Leader->Minions.Sort([](const AMinion& A, const AMinion& B) { return A.Level > B.Level; });
	AMinion* Best = Leader->GetMinions()[0];
	TWeakObjectPtr<AMinion> Weak = Best;
	TWeakObjectPtr<AActor> Base = Weak;
	UE_LOG(LogTemp, Log, TEXT("%d %d %d %d"), Weak == Best, Best == Base, Leader->Watched.Contains(Best), Leader->Threat[Best]); // expect: 1 1 1 9
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Cast<AMinion>(Base.Get())->Level, Leader->Kind.GetDefaultObject()->Level); // expect: 9 1
	Best->Destroy();
	UE_LOG(LogTemp, Log, TEXT("%d %d %d %d"), Weak == nullptr, Weak.IsStale(), IsValid(Leader->Minions[0]), Leader->Minions[0] != nullptr); // expect: 1 1 0 1
	CollectGarbage(RF_NoFlags);
	const int32 Nulls = Leader->Minions.Remove(nullptr);
	Leader->Watched.RemoveAll([](const TWeakObjectPtr<AActor>& It) { return !It.IsValid(); });
	int32 Levels = 0;
	for (const auto& Minion : Leader->Minions) { Levels += Minion->Level; }
	for (AMinion* Minion : TActorRange<AMinion>(World)) { Levels += Minion->Level; }
	for (TActorIterator<AMinion> It(World); It; ++It) { Levels += (*It)->Level + It->Level; }
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Nulls, Leader->Watched.Num(), Levels); // expect: 1 2 28
	TSubclassOf<APawn> Wrong = Leader->GetClass();
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Wrong == nullptr, *Leader->Kind == AMinion::StaticClass(), Best != nullptr); // expect: 1 1 1
	Weak = Best; // expect fault: use-after-free
}

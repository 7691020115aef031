// Spawning by class, with a place, an owner and a name. A null class spawns nothing.

UCLASS()
class AArrow : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AFireArrow : public AArrow
{
	GENERATED_BODY()
};

void Scenario(UWorld* World)
{
	AActor* Bow = World->SpawnActor<AActor>();
	FActorSpawnParameters Parameters;
	Parameters.Owner = Bow;
	Parameters.Name = TEXT("First");
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	TSubclassOf<AArrow> Kind = AFireArrow::StaticClass();
	AArrow* Arrow = World->SpawnActor<AArrow>(Kind, FVector::ZeroVector, FRotator::ZeroRotator, Parameters);
	UE_LOG(LogTemp, Log, TEXT("%s %s"), *Arrow->GetName(), *Arrow->GetClass()->GetName()); // expect: First FireArrow
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Arrow->GetOwner() == Bow, Arrow->IsA<AFireArrow>(), Bow->IsA(AArrow::StaticClass())); // expect: 1 1 0

	Kind = nullptr;
	UE_LOG(LogTemp, Log, TEXT("none: %d"), World->SpawnActor<AArrow>(Kind) == nullptr); // expect: none: 1

	Bow->Destroy();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("orphan: %d %d"), IsValid(Arrow), Arrow->GetOwner() == nullptr); // expect: orphan: 1 1

	TArray<AActor*> Found;
	UGameplayStatics::GetAllActorsOfClass(World, AArrow::StaticClass(), Found);
	int32 Ranged = 0;
	for (AArrow* Each : TActorRange<AArrow>(World)) { Ranged += 1; }
	UE_LOG(LogTemp, Log, TEXT("found: %d %d"), Found.Num(), Ranged); // expect: found: 1 1
}

// Destroy only marks. Until the next collection a lookup by name still finds the actor, although
// IsValid and actor iteration already reject it.

UCLASS()
class AWeatherDirector : public AActor
{
	GENERATED_BODY()
};

int32 CountDirectors(UWorld* World)
{
	int32 Count = 0;
	for (TActorIterator<AWeatherDirector> It(World); It; ++It)
	{
		Count += 1;
	}
	return Count;
}

void Scenario(UWorld* World)
{
	AWeatherDirector* Director = World->SpawnActor<AWeatherDirector>();
	UObject* Level = Director->GetOuter();
	const FString Name = Director->GetName();
	UE_LOG(LogTemp, Log, TEXT("iterated: %d"), CountDirectors(World)); // expect: iterated: 1

	Director->Destroy();
	AWeatherDirector* Found = FindObject<AWeatherDirector>(Level, *Name);
	UE_LOG(LogTemp, Log, TEXT("found: %d"), Found == Director); // expect: found: 1
	UE_LOG(LogTemp, Log, TEXT("valid: %d"), IsValid(Found)); // expect: valid: 0
	UE_LOG(LogTemp, Log, TEXT("iterated: %d"), CountDirectors(World)); // expect: iterated: 0

	CollectGarbage(RF_NoFlags);
	Found = FindObject<AWeatherDirector>(Level, *Name);
	UE_LOG(LogTemp, Log, TEXT("found: %d"), Found != nullptr); // expect: found: 0
}

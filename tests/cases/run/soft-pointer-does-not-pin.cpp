// Loading through a soft pointer does not keep the asset. It can be loaded again.

UCLASS()
class AJukebox : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	TSoftObjectPtr<USoundBase> Song;

	UPROPERTY()
	TObjectPtr<USoundBase> Playing;
};

void Scenario(UWorld* World)
{
	AJukebox* Jukebox = World->SpawnActor<AJukebox>();
	Jukebox->Song = TSoftObjectPtr<USoundBase>(FSoftObjectPath(TEXT("/Game/Music/Theme.Theme")));
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Jukebox->Song.IsNull(), Jukebox->Song.IsValid()); // expect: 0 0
	Jukebox->Song.LoadSynchronous();
	UE_LOG(LogTemp, Log, TEXT("%d"), Jukebox->Song.IsValid()); // expect: 1
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d"), Jukebox->Song.Get() != nullptr); // expect: 0

	Jukebox->Playing = Jukebox->Song.LoadSynchronous();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d"), Jukebox->Song.Get() != nullptr); // expect: 1
}

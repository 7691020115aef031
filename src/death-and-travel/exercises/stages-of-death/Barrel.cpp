void Scenario(UWorld* World)
{
	AWatcher* Watcher = World->SpawnActor<AWatcher>();
	ABarrel* Barrel = World->SpawnActor<ABarrel>();
	Watcher->Property = Barrel;
	Watcher->Weak = Barrel;

	Watcher->Watch();
	Barrel->Destroy();
	Watcher->Watch();
	UE_LOG(LogTemp, Log, TEXT("About to collect"));
	CollectGarbage(RF_NoFlags);
	Watcher->Watch();
}

UCLASS()
class AWatcher : public AActor
{
	GENERATED_BODY()

public:
	void Watch()
	{
		Once(Property == nullptr, TEXT("Property is null"));
		Once(!IsValid(Property), TEXT("IsValid says no"));
		Once(Weak.Get() == nullptr, TEXT("Weak pointer is empty"));
	}

	UPROPERTY()
	TObjectPtr<AActor> Property;

	TWeakObjectPtr<AActor> Weak;

private:
	void Once(bool bIsSo, const FString& Line)
	{
		if (bIsSo && !Said.Contains(Line))
		{
			Said.Add(Line);
			UE_LOG(LogTemp, Log, TEXT("%s"), *Line);
		}
	}

	TArray<FString> Said;
};

UCLASS()
class ABarrel : public AActor
{
	GENERATED_BODY()

public:
	virtual void EndPlay(EEndPlayReason::Type Why) override
	{
		UE_LOG(LogTemp, Log, TEXT("EndPlay"));
		Super::EndPlay(Why);
	}

	~ABarrel() { UE_LOG(LogTemp, Log, TEXT("Destructor")); }
};

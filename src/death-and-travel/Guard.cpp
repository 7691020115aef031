UCLASS()
class AThief : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AGuard : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<AThief> Strong;

	TWeakObjectPtr<AThief> Weak;

	// reachable: allow(untracked-pointer)
	AThief* Raw = nullptr;

	AGuard() { PrimaryActorTick.bCanEverTick = true; }

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		Raw = GetWorld()->SpawnActor<AThief>();
		Strong = Raw;
		Weak = Raw;
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		UE_LOG(LogTemp, Log,
			TEXT("Strong %d, IsValid %d, Weak %d, Raw %d"),
			Strong != nullptr, IsValid(Strong),
			Weak.IsValid(), Raw != nullptr);
	}
};

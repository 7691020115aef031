// SpawnActor runs the whole sequence before it returns. A deferred spawn pauses before construction,
// which is the moment to pass in what BeginPlay needs.

void Say(const FString& Text) { UE_LOG(LogTemp, Log, TEXT("%s"), *Text); }

UCLASS()
class UFuse : public UActorComponent
{
	GENERATED_BODY()

public:
	UFuse() { bWantsInitializeComponent = true; }
	virtual void OnComponentCreated() override { Super::OnComponentCreated(); Say(TEXT("created")); }
	virtual void OnRegister() override { Super::OnRegister(); Say(TEXT("registered")); }
	virtual void InitializeComponent() override { Super::InitializeComponent(); Say(TEXT("initialized")); }
};

UCLASS()
class ABomb : public AActor
{
	GENERATED_BODY()

public:
	ABomb() { CreateDefaultSubobject<UFuse>(TEXT("Fuse")); }
	virtual void PostActorCreated() override { Super::PostActorCreated(); Say(TEXT("actor created")); }
	virtual void OnConstruction(const FTransform& Transform) override { Say(TEXT("constructed")); }
	virtual void PreInitializeComponents() override { Super::PreInitializeComponents(); Say(TEXT("before")); }
	virtual void PostInitializeComponents() override { Super::PostInitializeComponents(); Say(TEXT("after")); }
	virtual void BeginPlay() override { Super::BeginPlay(); UE_LOG(LogTemp, Log, TEXT("power %d"), Power); }

	int32 Power = 0;
};

void Scenario(UWorld* World)
{
	ABomb* Bomb = World->SpawnActorDeferred<ABomb>(ABomb::StaticClass(), FTransform::Identity);
	// expect: created
	// expect: registered
	// expect: actor created
	Say(TEXT("paused")); // expect: paused
	Bomb->Power = 9;
	Bomb->FinishSpawning(FTransform::Identity);
	// expect: constructed
	// expect: before
	// expect: initialized
	// expect: after
	// expect: power 9
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("fuse kept: %d"), Bomb->FindComponentByClass<UFuse>() != nullptr); // expect: fuse kept: 1
}

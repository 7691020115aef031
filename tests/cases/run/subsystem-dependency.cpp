// A subsystem can ask for another to be set up first, and can decline to exist.

UCLASS()
class UShop : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
};

UCLASS()
class UWallet : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override { UE_LOG(LogTemp, Log, TEXT("wallet")); }
};

UCLASS()
class UCheats : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	virtual bool ShouldCreateSubsystem(UObject* Outer) const override { return false; }
};

void UShop::Initialize(FSubsystemCollectionBase& Collection)
{
	Collection.InitializeDependency<UWallet>();
	UE_LOG(LogTemp, Log, TEXT("shop"));
}

void Scenario(UWorld* World)
{
	// expect: wallet
	// expect: shop
	UE_LOG(LogTemp, Log, TEXT("%d"), World->GetGameInstance()->GetSubsystem<UCheats>() != nullptr); // expect: 0
}

UCLASS()
class ULamp : public UActorComponent
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		UE_LOG(LogTemp, Log, TEXT("A %s lamp shines"),
			IsDefaultSubobject() ? TEXT("built-in") : TEXT("fitted"));
	}
};

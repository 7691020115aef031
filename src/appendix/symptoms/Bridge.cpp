UCLASS()
class ABridge : public AActor
{
	GENERATED_BODY()

public:
	~ABridge()
	{
		UE_LOG(LogTemp, Log, TEXT("The road is closed"));
	}
};

UCLASS()
class ACar : public AActor
{
	GENERATED_BODY()

public:
	ACar()
	{
		NewObject<ULamp>(this);
	}

	void FitLamp()
	{
		CreateDefaultSubobject<ULamp>(TEXT("Extra"));
	}
};

UCLASS()
class USparkPool : public UObject
{
	GENERATED_BODY()

public:
	USpark* Take()
	{
		return NewObject<USpark>(this);
	}

	void GiveBack(USpark* Spark)
	{
	}
};

UCLASS()
class AGuard : public AActor
{
	GENERATED_BODY()

public:
	AGuard()
	{
		SignIn();
	}

	~AGuard()
	{
		SignOut();
	}
};

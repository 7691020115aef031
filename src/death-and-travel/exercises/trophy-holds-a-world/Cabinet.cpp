UCLASS()
class UTrophy : public UObject
{
	GENERATED_BODY()

public:
	int32 Points = 0;
};

UCLASS()
class UCabinet : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UTrophy> Trophy;
};

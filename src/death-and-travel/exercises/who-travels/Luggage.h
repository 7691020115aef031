UCLASS()
class UThing : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UThing> Next;
};

UCLASS()
class AHorse : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UThing> Saddle;

	UPROPERTY()
	TObjectPtr<UThing> Keepsake;
};

UCLASS()
class ULuggage : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<AHorse> Mount;

	UPROPERTY()
	TObjectPtr<UThing> Paper;
};

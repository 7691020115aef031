UCLASS()
class APurseState : public APlayerState
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Gold = 0;
};

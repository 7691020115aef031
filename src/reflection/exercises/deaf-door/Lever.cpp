DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnPulled);

UCLASS()
class ALever : public AActor
{
	GENERATED_BODY()

public:
	void Pull() { OnPulled.Broadcast(); }

	UPROPERTY()
	FOnPulled OnPulled;
};

UCLASS()
class UMarker : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UTracker : public UObject
{
	GENERATED_BODY()

	TWeakObjectPtr<UMarker> First;
	TWeakObjectPtr<UMarker> Second;
};

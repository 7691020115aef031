// The engine stops when an override of BeginDestroy does not pass the call on.

UCLASS()
class UScroll : public UObject
{
	GENERATED_BODY()

public:
	virtual void BeginDestroy() override {} // expect fault: fatal
};

void Scenario(UWorld* World)
{
	NewObject<UScroll>();
	CollectGarbage(RF_NoFlags);
}

int32 OnDuty = 0;

void SignIn() { OnDuty += 1; }
void SignOut() { OnDuty -= 1; }

UCLASS()
class ASergeant : public AActor
{
	GENERATED_BODY()

public:
	void CallRoll()
	{
		UE_LOG(LogTemp, Log, TEXT("On duty: %d"), OnDuty);
	}
};

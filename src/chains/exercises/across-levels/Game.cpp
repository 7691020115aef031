UCLASS()
class APurseMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	APurseMode() { PlayerStateClass = APurseState::StaticClass(); }
};

UCLASS()
class APaymaster : public AActor
{
	GENERATED_BODY()

public:
	void Pay(int32 Gold)
	{
		APurseState* Purse = Cast<APurseState>(
			UGameplayStatics::GetPlayerState(this, 0));
		Purse->Gold += Gold;
		UE_LOG(LogTemp, Log, TEXT("The player has %d"), Purse->Gold);
	}
};

// A shared pointer owns the struct, not the object that the struct points to.

UCLASS()
class UPortrait : public UObject
{
	GENERATED_BODY()

public:
	int32 Width = 64;
};

struct FProfile
{
	TObjectPtr<UPortrait> Portrait;
};

UCLASS()
class ALobby : public AActor
{
	GENERATED_BODY()

public:
	TSharedPtr<FProfile> Profile;
};

void Scenario(UWorld* World)
{
	ALobby* Lobby = World->SpawnActor<ALobby>();
	Lobby->Profile = MakeShared<FProfile>();
	Lobby->Profile->Portrait = NewObject<UPortrait>(Lobby);
	Sim::Wait(62.0f);
	if (Lobby->Profile.IsValid() && Lobby->Profile->Portrait != nullptr)
	{
		Lobby->Profile->Portrait->Width = 32; // expect fault: use-after-free
	}
}

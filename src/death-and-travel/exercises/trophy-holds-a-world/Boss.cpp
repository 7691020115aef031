UCLASS()
class ABoss : public AActor
{
	GENERATED_BODY()

public:
	void Fall(int32 Points)
	{
		UCabinet* Cabinet = GetGameInstance()->GetSubsystem<UCabinet>();

		UTrophy* Trophy = NewObject<UTrophy>(this);
		Trophy->AddToRoot();
		Trophy->Points = Points;
		Cabinet->Trophy = Trophy;
	}
};

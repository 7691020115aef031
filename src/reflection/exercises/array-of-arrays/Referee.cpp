UCLASS()
class AReferee : public AActor
{
	GENERATED_BODY()

public:
	void Replay(int32 Size, int32 X, int32 Y)
	{
		UBoard* Board = NewObject<UBoard>(this);
		Board->Reset(Size);
		Board->Set(X, Y, Size * Size);

		UBoard* Copy = DuplicateObject(Board, this);
		UE_LOG(LogTemp, Log,
			TEXT("On a board of %d, the copy has %d and %d"),
			Size, Copy->Get(X, Y), Copy->Get(Y, X));
	}
};

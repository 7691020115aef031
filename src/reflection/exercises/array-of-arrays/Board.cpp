UCLASS()
class UBoard : public UObject
{
	GENERATED_BODY()

public:
	void Reset(int32 Size)
	{
		Rows.SetNum(Size);
		for (TArray<int32>& Row : Rows)
		{
			Row.Init(0, Size);
		}
	}

	void Set(int32 X, int32 Y, int32 Piece) { Rows[Y][X] = Piece; }
	int32 Get(int32 X, int32 Y) const { return Rows[Y][X]; }

private:
	UPROPERTY()
	TArray<TArray<int32>> Rows;
};

UCLASS()
class UFootprint : public UObject
{
	GENERATED_BODY()

public:
	int32 Time = 0;
	int32 Depth = 0;
};

UCLASS()
class ATrail : public AActor
{
	GENERATED_BODY()

public:
	void Add(int32 Time, int32 Depth)
	{
		UFootprint* Print = NewObject<UFootprint>(this);
		Print->Time = Time;
		Print->Depth = Depth;
		Prints.Add(Print);
	}

	int32 Num() const { return Prints.Num(); }
	int32 DepthAt(int32 Index) const { return Prints[Index]->Depth; }

private:
	UPROPERTY()
	TArray<TObjectPtr<UFootprint>> Prints;
};

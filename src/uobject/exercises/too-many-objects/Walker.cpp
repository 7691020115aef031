UCLASS()
class AWalker : public AActor
{
	GENERATED_BODY()

public:
	void Walk(ATrail* Trail, int32 Steps)
	{
		Trail->Add(0, 0);
		const int32 Before = CountObjects();
		for (int32 Step = 1; Step < Steps; ++Step)
		{
			Trail->Add(Step, Step * 3);
		}
		UE_LOG(LogTemp, Log, TEXT("The walk made %d objects"),
			CountObjects() - Before);
	}

	void Inspect(ATrail* Trail, int32 Index)
	{
		UE_LOG(LogTemp, Log, TEXT("Print %d of %d is %d deep"),
			Index, Trail->Num(), Trail->DepthAt(Index));
	}

private:
	static int32 CountObjects()
	{
		TArray<UObject*> All;
		GetObjectsOfClass(UObject::StaticClass(), All);
		return All.Num();
	}
};

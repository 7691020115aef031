UCLASS()
class UScheduler : public UObject
{
	GENERATED_BODY()

public:
	void Enqueue()
	{
		FJob Job;
		Job.Task = NewObject<UTask>(this);
		Jobs.Add(Job);
	}

	void FinishOne() { Jobs.RemoveAt(0); }

private:
	TArray<FJob> Jobs;
};

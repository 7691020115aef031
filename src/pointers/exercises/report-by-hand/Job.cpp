UCLASS()
class UTask : public UObject
{
	GENERATED_BODY()
};

struct FJob
{
	TObjectPtr<UTask> Task;
	int32 Priority = 0;
};

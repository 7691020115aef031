UCLASS()
class AFuse : public AActor
{
	GENERATED_BODY()

public:
	// Your code here.
};

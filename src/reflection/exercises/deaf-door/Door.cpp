UCLASS()
class ADoor : public AActor
{
	GENERATED_BODY()

public:
	void Watch(ALever* Lever)
	{
		Lever->OnPulled.AddDynamic(this, &ADoor::Open);
	}

	void Open() { bOpen = true; }

	bool bOpen = false;
};

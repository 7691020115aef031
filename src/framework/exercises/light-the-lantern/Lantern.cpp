UCLASS()
class ALantern : public AActor
{
	GENERATED_BODY()

public:
	void Light() { bLit = true; }
	void Burn() { Oil -= 1; }

	bool bLit = false;
	int32 Oil = 100;
};

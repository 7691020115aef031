UCLASS()
class UAimSolver : public UObject
{
	GENERATED_BODY()

	float Yaw = 0.0f;

public:
	void Aim(float DeltaTime) { Yaw += 90.0f * DeltaTime; }
};

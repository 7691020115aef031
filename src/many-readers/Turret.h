UENUM()
enum class ETargeting : uint8 { Nearest, Weakest, LastAttacker };

USTRUCT()
struct FBurst
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 Shots = 3;

	UPROPERTY(EditAnywhere, meta = (Units = "s"))
	float Pause = 0.5f;
};

UCLASS()
class ATurret : public AActor
{
	GENERATED_BODY()

public:
	// How far the turret can see.
	UPROPERTY(EditAnywhere, Category = "Aim",
		meta = (ClampMin = 100, ClampMax = 5000))
	float Range = 1200.0f;

	UPROPERTY(EditAnywhere, Category = "Aim")
	ETargeting Targeting = ETargeting::Nearest;

	UPROPERTY(EditAnywhere, Category = "Aim")
	FVector MuzzleOffset = FVector(40, 0, 90);

	UPROPERTY(EditInstanceOnly, Category = "Aim")
	TObjectPtr<ATurret> Partner;

	UPROPERTY(EditAnywhere, Category = "Weapon")
	bool bFriendlyFire = false;

	UPROPERTY(EditAnywhere, Category = "Weapon")
	TArray<FBurst> Bursts;

	UPROPERTY(VisibleAnywhere, Category = "Weapon")
	int32 ShotsFired = 0;

	UPROPERTY()
	int32 Ammo = 30;

	float Heat = 0.0f;
};

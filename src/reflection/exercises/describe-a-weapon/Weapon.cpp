enum class EFireMode
{
	Single,
	Burst,
};

class AWeapon : public AActor
{
public:
	void Fire() { Ammo -= 1; }

	float Damage = 10.0f;

	int32 Ammo = 30;

	EFireMode Mode = EFireMode::Single;

	uint32 Seed = 0;
};

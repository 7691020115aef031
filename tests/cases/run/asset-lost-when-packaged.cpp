// The same code in a packaged game: nothing keeps the asset.

UCLASS()
class UWeaponData : public UDataAsset
{
	GENERATED_BODY()

public:
	int32 Damage = 12;
};

void Scenario(UWorld* World)
{
	UWeaponData* Sword = LoadObject<UWeaponData>(nullptr, TEXT("/Game/Weapons/Sword.Sword"));
	UE_LOG(LogTemp, Log, TEXT("%d"), Sword == LoadObject<UWeaponData>(nullptr, TEXT("/Game/Weapons/Sword"))); // expect: 1
	Sim::Wait(70.0f);
	Sword->Damage += 1; // expect fault: use-after-free
}

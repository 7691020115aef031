// In the editor a loaded asset is kept by its RF_Standalone flag, which hides the missing UPROPERTY.
// set: Editor=true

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
	Sim::Wait(70.0f);
	UE_LOG(LogTemp, Log, TEXT("%d"), Sword->Damage); // expect: 12
	CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
	UE_LOG(LogTemp, Log, TEXT("%s"), *Sword->GetPathName()); // expect: /Game/Weapons/Sword.Sword
}

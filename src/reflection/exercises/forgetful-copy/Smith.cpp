UCLASS()
class ASmith : public AActor
{
	GENERATED_BODY()

public:
	void CopySword(int32 Damage, int32 Level)
	{
		USword* Sword = NewObject<USword>(this);
		Sword->Title = TEXT("Thorn");
		Sword->Damage = Damage;
		Sword->Enchantment.Element = TEXT("Fire");
		Sword->Enchantment.Level = Level;
		Sword->TimesSwung = 500;

		USword* Copy = DuplicateObject(Sword, this);
		UE_LOG(LogTemp, Log, TEXT("%s does %d, with %s %d"),
			*Copy->Title, Copy->Damage,
			*Copy->Enchantment.Element, Copy->Enchantment.Level);
		UE_LOG(LogTemp, Log, TEXT("The copy was swung %d times"),
			Copy->TimesSwung);
	}
};

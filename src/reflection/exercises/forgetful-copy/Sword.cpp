USTRUCT()
struct FEnchantment
{
	GENERATED_BODY()

	UPROPERTY()
	FString Element;

	int32 Level = 0;
};

UCLASS()
class USword : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FString Title;

	int32 Damage = 0;

	UPROPERTY()
	FEnchantment Enchantment;

	int32 TimesSwung = 0;
};

// DuplicateObject copies what reflection knows, leaves transient values behind, and gives the copy
// its own inner objects.

UCLASS()
class UGem : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Carats = 0;
};

USTRUCT()
struct FEngraving
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Letters = 0;

	int32 Wear = 0;
};

UCLASS()
class URing : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Size = 1;

	UPROPERTY(Transient)
	int32 Shine = 1;

	UPROPERTY()
	TObjectPtr<UGem> Gem;

	UPROPERTY()
	TObjectPtr<UGem> Twin;

	UPROPERTY()
	TArray<FEngraving> Engravings;

	int32 Dents = 1;
};

void Scenario(UWorld* World)
{
	URing* Ring = NewObject<URing>();
	Ring->Size = Ring->Shine = Ring->Dents = 7;
	Ring->Gem = NewObject<UGem>(Ring);
	Ring->Gem->Carats = 3;
	Ring->Twin = NewObject<UGem>();
	Ring->Engravings.Add({5, 9});

	URing* Copy = DuplicateObject<URing>(Ring, GetTransientPackage());
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Copy->Size, Copy->Shine, Copy->Dents); // expect: 7 1 1
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Copy->Gem == Ring->Gem, Copy->Gem->GetOuter() == Copy, Copy->Gem->Carats); // expect: 0 1 3
	UE_LOG(LogTemp, Log, TEXT("%d"), Copy->Twin == Ring->Twin); // expect: 1
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Copy->Engravings[0].Letters, Copy->Engravings[0].Wear); // expect: 5 0
}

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

	int32 Dents = 1;
};

void Scenario(UWorld* World)
{
	URing* Ring = NewObject<URing>();
	Ring->Size = Ring->Shine = Ring->Dents = 7;
	Ring->Gem = NewObject<UGem>(Ring);
	Ring->Gem->Carats = 3;
	Ring->Twin = NewObject<UGem>();

	URing* Copy = DuplicateObject<URing>(Ring, GetTransientPackage());
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Copy->Size, Copy->Shine, Copy->Dents); // expect: 7 1 1
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Copy->Gem == Ring->Gem, Copy->Gem->GetOuter() == Copy, Copy->Gem->Carats); // expect: 0 1 3
	UE_LOG(LogTemp, Log, TEXT("%d"), Copy->Twin == Ring->Twin); // expect: 1
}

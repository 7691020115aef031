// What any object can say about itself.

UCLASS()
class UNote : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Pitch = 440;
};

UCLASS()
class UChord : public UNote
{
	GENERATED_BODY()
};

void Scenario(UWorld* World)
{
	UNote* First = NewObject<UNote>();
	UNote* Named = NewObject<UNote>(First, UChord::StaticClass(), TEXT("Major"), RF_Transient);
	UE_LOG(LogTemp, Log, TEXT("%s %s %s"), *First->GetName(), *Named->GetName(), *GetDefault<UNote>()->GetName()); // expect: Note_0 Major Default__Note
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Named->HasAnyFlags(RF_Transient), First->HasAnyFlags(RF_Transient | RF_ClassDefaultObject)); // expect: 1 0
	UE_LOG(LogTemp, Log, TEXT("%d %d"), First->GetOuter() == GetTransientPackage(), FindObject<UChord>(First, TEXT("Major")) == Named); // expect: 1 1
	UE_LOG(LogTemp, Log, TEXT("%d %s"), Named->GetClass()->IsChildOf(UNote::StaticClass()), *Named->GetClass()->GetSuperClass()->GetName()); // expect: 1 Note

	int32 Notes = 0;
	for (TObjectIterator<UNote> It; It; ++It) { Notes += 1; }
	UE_LOG(LogTemp, Log, TEXT("%d"), Notes); // expect: 2

	TWeakObjectPtr<UNote> Weak = First;
	Named->AddToRoot();
	Named->Rename(nullptr, GetTransientPackage());
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Named->IsRooted(), Weak.IsValid()); // expect: 1 0
}

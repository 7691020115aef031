// A pointer in a plain struct neither keeps its target nor is nulled; another holder hides that for a
// while. A weak pointer in the same struct tells the truth.

UCLASS()
class UBannerArt : public UObject
{
	GENERATED_BODY()

public:
	int32 Users = 0;
};

struct FBannerSlot
{
	UBannerArt* Art = nullptr;
	TWeakObjectPtr<UBannerArt> WeakArt;
};

UCLASS()
class ACastleGate : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UBannerArt> Shown;

	FBannerSlot Slot;
};

void Scenario(UWorld* World)
{
	ACastleGate* Gate = World->SpawnActor<ACastleGate>();
	UBannerArt* Art = NewObject<UBannerArt>();
	Art->Users = 2;
	Gate->Shown = Art;
	Gate->Slot.Art = Art;
	Gate->Slot.WeakArt = Art;

	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("users: %d"), Gate->Slot.Art->Users); // expect: users: 2

	Gate->Shown = nullptr;
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("weak set: %d"), Gate->Slot.WeakArt.Get() != nullptr); // expect: weak set: 0
	UE_LOG(LogTemp, Log, TEXT("raw set: %d"), Gate->Slot.Art != nullptr); // expect: raw set: 1
	Gate->Slot.Art->Users -= 1; // expect fault: use-after-free
}

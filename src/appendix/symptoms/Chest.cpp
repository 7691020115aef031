UCLASS()
class UGem : public UObject
{
	GENERATED_BODY()

public:
	int32 Value = 40;
};

USTRUCT()
struct FSlot
{
	GENERATED_BODY()

	UGem* Gem = nullptr;
};

UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		FSlot Slot;
		Slot.Gem = NewObject<UGem>(this);
		Slots.Add(Slot);
	}

	void Open()
	{
		const int32 Value = Slots[0].Gem->Value;
		UE_LOG(LogTemp, Log, TEXT("A gem worth %d"), Value);
	}

	UPROPERTY()
	TArray<FSlot> Slots;
};

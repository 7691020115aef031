// A component as people write one: data assets, structs in arrays, class references and a pool.

UENUM(BlueprintType, meta = (Bitflags))
enum class EItemFlags : uint8 { None = 0, Heavy = 1 << 0, Rare = 1 << 1 };
ENUM_CLASS_FLAGS(EItemFlags)

UCLASS(BlueprintType)
class UItemData : public UPrimaryDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditDefaultsOnly) FText Title;
	UPROPERTY(EditDefaultsOnly) int32 MaxStack = 10;
	UPROPERTY(EditDefaultsOnly) EItemFlags Flags = EItemFlags::Heavy | EItemFlags::Rare;
	UPROPERTY(EditDefaultsOnly) TSubclassOf<AActor> Pickup;
	UPROPERTY(EditDefaultsOnly) TSoftObjectPtr<UTexture2D> Icon;
	UPROPERTY(EditDefaultsOnly) FLinearColor Tint = FLinearColor::White;
	UPROPERTY(EditDefaultsOnly) FTransform Grip = FTransform::Identity;
	UPROPERTY(EditDefaultsOnly) TEnumAsByte<ECollisionChannel> Channel = ECC_Pawn;
};

USTRUCT(BlueprintType)
struct FStack
{
	GENERATED_BODY()

	FStack() {}
	FStack(UItemData* InItem, int32 InCount) : Item(InItem), Count(InCount) {}
	bool IsValid() const { return ::IsValid(Item) && Count > 0; }

	UPROPERTY() TObjectPtr<UItemData> Item = nullptr;
	UPROPERTY() int32 Count = 0;
};

UCLASS(ClassGroup = (Custom), meta = (BlueprintSpawnableComponent))
class UInventory : public UActorComponent
{
	GENERATED_BODY()

public:
	DECLARE_EVENT_OneParam(UInventory, FChanged, const FStack&);
	FChanged& OnChanged() { return Changed; }
	bool Add(UItemData* Item, int32 Count, int32& OutLeft);
	AActor* Drop(int32 Index);
	FORCEINLINE const TArray<FStack>& GetStacks() const { return Stacks; }
	static constexpr int32 Capacity = 2;

private:
	UPROPERTY() TArray<FStack> Stacks;
	FChanged Changed;
};

bool UInventory::Add(UItemData* Item, int32 Count, int32& OutLeft)
{
	if (!ensureMsgf(Item, TEXT("no item for %s"), *GetNameSafe(GetOwner()))) { return false; } // expect warning: ensure-failed
	for (OutLeft = Count; OutLeft > 0;)
	{
		FStack* Open = Stacks.FindByPredicate([Item](const FStack& Stack) { return Stack.Item == Item && Stack.Count < Item->MaxStack; });
		if (!Open && Stacks.Num() >= Capacity) { break; }
		FStack& Stack = Open ? *Open : Stacks.Emplace_GetRef(Item, 0);
		const int32 Moved = FMath::Min(OutLeft, Item->MaxStack - Stack.Count);
		Stack.Count += Moved;
		OutLeft -= Moved;
		Changed.Broadcast(Stack);
	}
	return OutLeft == 0;
}

AActor* UInventory::Drop(int32 Index)
{
	check(Stacks.IsValidIndex(Index) && Stacks[Index].IsValid()); // expect fault: fatal
	const TSubclassOf<AActor> Class = Stacks[Index].Item->Pickup;
	Stacks.RemoveAt(Index);
	FActorSpawnParameters Parameters;
	Parameters.Owner = GetOwner();
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	return Class ? GetWorld()->SpawnActor<AActor>(Class, GetOwner()->GetActorTransform(), Parameters) : nullptr;
}

void Scenario(UWorld* World)
{
	AActor* Owner = World->SpawnActor<AActor>();
	auto* Inventory = NewObject<UInventory>(Owner, TEXT("Bag"));
	Inventory->RegisterComponent();
	Inventory->OnChanged().AddLambda([](const FStack& Stack) { UE_LOG(LogTemp, Log, TEXT("stack of %d"), Stack.Count); });
	UItemData* Ore = NewObject<UItemData>();
	Ore->Pickup = APawn::StaticClass();
	int32 Left = 0;
	Inventory->Add(nullptr, 1, Left);
	Owner->FindComponentByClass<UInventory>()->Add(Ore, 23, Left);
	// expect: stack of 10
	// expect: stack of 10
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Left, EnumHasAnyFlags(Ore->Flags, EItemFlags::Rare), Ore->Icon.IsNull()); // expect: 3 1 1
	AActor* Dropped = Inventory->Drop(0);
	UE_LOG(LogTemp, Log, TEXT("%s %d %d"), *Ore->Pickup->GetName(), Dropped->IsA(Ore->Pickup), Dropped->GetOwner() == Owner); // expect: Pawn 1 1
	Inventory->Drop(1);
}

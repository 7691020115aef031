// `const static` means what `static const` does.

struct FRack
{
	const static int32 Size = 3;
	int32 Slots[Size] = {1, 2, 3};
};

void Scenario(UWorld* World)
{
	FRack Rack;
	UE_LOG(LogTemp, Log, TEXT("%d %d"), FRack::Size, Rack.Slots[2]); // expect: 3 3
}

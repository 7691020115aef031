// No engine rule, only C++: division truncates, uint8 wraps when stored but not when added, and a case
// without break falls through.

enum class ERarity : uint8 { Common, Rare, Epic };

int32 Reward(ERarity Rarity)
{
	int32 Gold = 0;
	switch (Rarity)
	{
	case ERarity::Epic:
		Gold += 100;
	case ERarity::Rare:
		Gold += 10;
		break;
	default:
		Gold += 1;
	}
	return Gold;
}

void Scenario(UWorld* World)
{
	const int32 Health = 7;
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Health / 2, -Health / 2, -Health % 3); // expect: 3 -3 -1

	const float Truncated = Health / 10;
	const float Exact = Health / 10.0f;
	UE_LOG(LogTemp, Log, TEXT("%.2f %.2f"), Truncated, Exact); // expect: 0.00 0.70
	UE_LOG(LogTemp, Log, TEXT("%d"), static_cast<int32>(-2.9f)); // expect: -2

	uint8 Ammo = 250;
	const int32 Promoted = Ammo + 10;
	Ammo += 10;
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Promoted, Ammo); // expect: 260 4

	uint32 Lives = 0;
	Lives -= 1;
	UE_LOG(LogTemp, Log, TEXT("%u"), Lives); // expect: 4294967295

	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Reward(ERarity::Epic), Reward(ERarity::Rare), Reward(ERarity::Common)); // expect: 110 10 1
}

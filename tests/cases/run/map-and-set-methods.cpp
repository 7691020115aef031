// The everyday methods of TMap, TSet and TOptional. String keys ignore case.

UENUM()
enum class ESlot : uint8 { Head, Hand };

struct FCell
{
	int32 X, Y;
	bool operator==(const FCell& Other) const { return X == Other.X && Y == Other.Y; }
	friend uint32 GetTypeHash(const FCell& Cell) { return HashCombine(GetTypeHash(Cell.X), GetTypeHash(Cell.Y)); }
};

TOptional<int32> Half(int32 N) { if (N % 2) { return {}; } return N / 2; }

void Scenario(UWorld* World)
{
	TMap<FString, int32> Stock = {{TEXT("Ore"), 2}, {TEXT("Gem"), 9}};
	Stock.Add(TEXT("ore"), 3);
	Stock.FindOrAdd(TEXT("Log"))++;
	Stock[TEXT("Gem")] -= 4;
	UE_LOG(LogTemp, Log, TEXT("%d %d %d %d"), Stock.Num(), *Stock.Find("ORE"), Stock.FindRef("Tin"), Stock.Contains("Log")); // expect: 3 3 0 1
	Stock.ValueSort([](int32 A, int32 B) { return A > B; });
	Stock.Remove(TEXT("Ore"));
	for (const TPair<FString, int32>& Pair : Stock) { UE_LOG(LogTemp, Log, TEXT("%s=%d"), *Pair.Key, Pair.Value); }
	// expect: Gem=5
	// expect: Log=1
	for (auto& [Name, Count] : Stock) { Count *= 2; }
	TArray<FString> Keys;
	Stock.GetKeys(Keys);
	UE_LOG(LogTemp, Log, TEXT("%s %d"), *FString::Join(Keys, TEXT("+")), Stock["Log"]); // expect: Gem+Log 2

	TMap<ESlot, TArray<FName>> Worn;
	Worn.FindOrAdd(ESlot::Hand).Add("Ring");
	Worn.FindOrAdd(ESlot::Hand).Add("Glove");
	TMap<FCell, float> Heights;
	Heights.Emplace({1, 2}, 0.5f);
	Heights.Add(FCell{1, 2}, 1.5f);
	UE_LOG(LogTemp, Log, TEXT("%d %d %.1f"), Worn[ESlot::Hand].Num(), Heights.Num(), Heights[{1, 2}]); // expect: 2 1 1.5
	for (TMap<FCell, float>::TIterator It(Heights); It; ++It) { It.RemoveCurrent(); }
	for (const TTuple<ESlot, TArray<FName>>& Entry : Worn) { UE_LOG(LogTemp, Log, TEXT("%d %d"), Entry.Value.Num(), Heights.IsEmpty()); } // expect: 2 1

	TSet<int32> Seen = {1, 2, 3};
	bool bWasThere = false;
	Seen.Add(2, &bWasThere);
	Seen.Remove(1);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), bWasThere, Seen.Intersect({3, 4}).Num(), Seen.Union({3, 4}).Array().Num()); // expect: 1 1 3

	TOptional<int32> Maybe = Half(8);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), *Maybe, Half(3).IsSet(), Half(3).Get(-1)); // expect: 4 0 -1
	Maybe = 6;
	Maybe.Reset();
	UE_LOG(LogTemp, Log, TEXT("%d"), Maybe ? 1 : 0); // expect: 0
	Stock[TEXT("Tin")] = 1; // expect fault: fatal
}

// The everyday methods of TArray.

FString Show(const TArray<int32>& Items) { return FString::JoinBy(Items, TEXT(","), [](int32 N) { return FString::FromInt(N); }); }

struct FItem
{
	FItem() = default;
	FItem(FName InName, int32 InCount) : Name(InName), Count(InCount) {}
	bool operator==(FName Other) const { return Name == Other; }
	FName Name;
	int32 Count = 1;
};

void Scenario(UWorld* World)
{
	TArray<int32> N = {5, 3, 8};
	N.Add(3);
	N.AddUnique(8);
	N.Insert(1, 0);
	N.Append({9, 9});
	N += TArray<int32>{4};
	UE_LOG(LogTemp, Log, TEXT("%s"), *Show(N)); // expect: 1,5,3,8,3,9,9,4
	UE_LOG(LogTemp, Log, TEXT("%d %d %d %d"), N.Find(3), N.FindLast(3), N.Find(7) == INDEX_NONE, N.Last(1)); // expect: 2 4 1 9
	const int32 Removed = N.Remove(9);
	N.RemoveSingle(3);
	N.RemoveAtSwap(0);
	UE_LOG(LogTemp, Log, TEXT("%d %s"), Removed, *Show(N)); // expect: 2 4,5,8,3
	N.Sort();
	UE_LOG(LogTemp, Log, TEXT("%s"), *Show(N)); // expect: 3,4,5,8
	N.Sort(TGreater<int32>());
	N.RemoveAll([](int32 V) { return V == 5; });
	UE_LOG(LogTemp, Log, TEXT("%s %d"), *Show(N.FilterByPredicate([](int32 V) { return V > 3; })), N.Contains(5)); // expect: 8,4 0
	const int32 Top = N.Pop();
	N.SetNum(4);
	N.Swap(0, 3);
	Algo::Reverse(N);
	UE_LOG(LogTemp, Log, TEXT("%d %s"), Top, *Show(N)); // expect: 3 8,0,4,0
	for (int32 I = N.Num() - 1; I >= 0; --I) { if (N[I] == 0) { N.RemoveAt(I); } }
	TArray<int32> Taken = MoveTemp(N);
	N.Init(7, 2);
	UE_LOG(LogTemp, Log, TEXT("%s %s %d"), *Show(N), *Show(Taken), N != Taken); // expect: 7,7 8,4 1

	TArray<FItem> Items;
	Items.Reserve(4);
	Items.Emplace(TEXT("Rope"), 4);
	Items.Add({"Axe", 2});
	Items.AddDefaulted_GetRef().Name = TEXT("Map");
	if (FItem* Rope = Items.FindByKey(FName("rope"))) { Rope->Count++; }
	Algo::SortBy(Items, &FItem::Count);
	for (auto It = Items.CreateIterator(); It; ++It) { if (It->Count == 2) { It.RemoveCurrent(); } }
	for (const FItem& Item : Items) { UE_LOG(LogTemp, Log, TEXT("%s %d"), *Item.Name.ToString(), Item.Count); }
	// expect: Map 1
	// expect: Rope 5
	TArray<TArray<int32>> Grid;
	Grid.SetNum(2);
	Grid[1].Add(6);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Grid[1][0], Grid.IsValidIndex(2), Algo::Accumulate(Taken, 0)); // expect: 6 0 12
	Grid[0][0] = 1; // expect fault: out-of-bounds
}

// A scope guard keeps its object; an object key, a `std::vector` and a plain member do not.

UCLASS()
class UToken : public UObject
{
	GENERATED_BODY()
};

void Scenario(UWorld* World)
{
	TObjectPtr<UToken> First = NewObject<UToken>();
	TMap<TObjectKey<UToken>, int32> Scores;
	Scores.Add(First.Get(), 1);
	Scores.Add(NewObject<UToken>(), 2);
	{
		FGCObjectScopeGuard Guard(First);
		CollectGarbage(RF_NoFlags);
		UE_LOG(LogTemp, Log, TEXT("%s %d"), *First.GetName(), Scores[First.Get()]); // expect: Token_0 1
	}
	std::vector<UMaterialInstanceDynamic*> Glows;
	Glows.push_back(UMaterialInstanceDynamic::Create(nullptr, World));
	CollectGarbage(RF_NoFlags);
	for (const auto& Pair : Scores)
	{
		UE_LOG(LogTemp, Log, TEXT("%d"), Pair.Key.ResolveObjectPtr() != nullptr);
		// expect: 0
		// expect: 0
	}
	Glows[0]->SetScalarParameterValue(TEXT("Heat"), 1.0f); // expect fault: use-after-free
}

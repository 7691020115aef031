// Native and dynamic delegates: results, payloads, handles, and unbinding during a broadcast.

DECLARE_DELEGATE_RetVal_OneParam(int32, FPrice, const FString&);
DECLARE_MULTICAST_DELEGATE_TwoParams(FOnSold, FString, int32&);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnHealth, float, Health, AActor*, Cause);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnReply, bool, bOk);

static int32 Flat(const FString& Item, int32 Each) { return Item.Len() * Each; }

struct FLedger { int32 Lines = 0; void Write(FString Item, int32& Total) { Lines++; } };

UCLASS()
class UClerk : public UObject
{
	GENERATED_BODY()

public:
	void Count(FString Item, int32& Total, int32 Bonus) { Total += Bonus; }

	UFUNCTION()
	void Hear(float Health, AActor* Cause) { UE_LOG(LogTemp, Log, TEXT("heard %.0f %s"), Health, *GetNameSafe(Cause)); }

	UFUNCTION()
	void Reply(bool bOk) { UE_LOG(LogTemp, Log, TEXT("reply %d"), bOk); }

	UFUNCTION()
	void Ring(int32 Times) { UE_LOG(LogTemp, Log, TEXT("ring %d"), Times); }

	UPROPERTY(BlueprintAssignable)
	FOnHealth OnHealth;
};

void Scenario(UWorld* World)
{
	FPrice Price;
	Price.BindStatic(&Flat, 3);
	UE_LOG(LogTemp, Log, TEXT("%d"), Price.Execute(TEXT("Rope"))); // expect: 12

	UClerk* Clerk = NewObject<UClerk>();
	FLedger Ledger;
	FOnSold OnSold;
	FDelegateHandle Once;
	Once = OnSold.AddLambda([&, Extra = FString("x")](FString, int32& Total) { OnSold.Remove(Once); Total += Extra.Len(); });
	OnSold.AddUObject(Clerk, &UClerk::Count, 10);
	OnSold.AddRaw(&Ledger, &FLedger::Write);
	OnSold.AddWeakLambda(Clerk, [](const FString& Item, int32& Total) { Total += 100; });
	int32 Total = 0;
	OnSold.Broadcast(TEXT("Axe"), Total);
	OnSold.RemoveAll(Clerk);
	OnSold.Broadcast(TEXT("Axe"), Total);
	OnSold.RemoveAll(&Ledger);
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), Total, Ledger.Lines, OnSold.IsBound()); // expect: 111 2 0

	Clerk->OnHealth.AddDynamic(Clerk, &UClerk::Hear);
	Clerk->OnHealth.AddUniqueDynamic(Clerk, &UClerk::Hear);
	Clerk->OnHealth.Broadcast(40, nullptr); // expect: heard 40 None
	Clerk->OnHealth.RemoveDynamic(Clerk, &UClerk::Hear);
	Clerk->OnHealth.Broadcast(30, nullptr);
	FOnReply Reply;
	Reply.BindDynamic(Clerk, &UClerk::Reply);
	Reply.ExecuteIfBound(true); // expect: reply 1
	Reply.BindUFunction(Clerk, GET_FUNCTION_NAME_CHECKED(UClerk, Reply));
	Reply.Execute(false); // expect: reply 0

	FTimerDelegate Bell;
	FTimerHandle Handle;
	Bell.BindUFunction(Clerk, FName("Ring"), 2);
	World->GetTimerManager().SetTimer(Handle, Bell, 0.5f, false);
	World->GetTimerManager().SetTimerForNextTick([] { UE_LOG(LogTemp, Log, TEXT("next")); });
	Sim::Wait(1.f);
	// expect: next
	// expect: ring 2
	CollectGarbage(RF_NoFlags);
	Reply.ExecuteIfBound(true);
	Reply.Execute(true); // expect fault: fatal
}

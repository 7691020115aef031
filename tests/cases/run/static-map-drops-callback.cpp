// Neither a static map nor a timer owns an object: the order kept there is collected and its callback
// silently skipped, while the one in a reflected array completes.

static int32 GDeliveredCoins = 0;

UCLASS()
class UShopOrder : public UObject
{
	GENERATED_BODY()

public:
	void Deliver() { GDeliveredCoins += Coins; }

	static TMap<int32, UShopOrder*> Pending;

	int32 Coins = 0;
	FTimerHandle Timer;
};

TMap<int32, UShopOrder*> UShopOrder::Pending;

UCLASS()
class AShopCounter : public AActor
{
	GENERATED_BODY()

public:
	UShopOrder* Place(int32 Coins)
	{
		UShopOrder* Order = NewObject<UShopOrder>(this);
		Order->Coins = Coins;
		GetWorld()->GetTimerManager().SetTimer(Order->Timer, Order, &UShopOrder::Deliver, 2.0f, false);
		return Order;
	}

	UPROPERTY()
	TArray<UShopOrder*> Orders;
};

void Scenario(UWorld* World)
{
	AShopCounter* Counter = World->SpawnActor<AShopCounter>();
	UShopOrder::Pending.Add(1, Counter->Place(100));
	Counter->Orders.Add(Counter->Place(7));

	Sim::Wait(1.0f);
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("early: %d"), GDeliveredCoins); // expect: early: 0

	Sim::Wait(2.0f);
	UE_LOG(LogTemp, Log, TEXT("delivered: %d"), GDeliveredCoins); // expect: delivered: 7
	UE_LOG(LogTemp, Log, TEXT("still listed: %d"), UShopOrder::Pending.Num()); // expect: still listed: 1
}

// A weak pointer is null from the moment its actor is destroyed. Sorting is safe once the dead entries
// are removed, and a null dereference if they are not.

UCLASS()
class ADrone : public AActor
{
	GENERATED_BODY()

public:
	int32 Range = 0;
};

static TMap<int32, TWeakObjectPtr<ADrone>> GContacts;

void ForgetDeadContacts()
{
	for (auto It = GContacts.CreateIterator(); It; ++It)
	{
		if (!It.Value().IsValid())
		{
			It.RemoveCurrent();
		}
	}
}

int32 NearestRange()
{
	TArray<TWeakObjectPtr<ADrone>> Sorted;
	GContacts.GenerateValueArray(Sorted);
	Sorted.Sort([](const TWeakObjectPtr<ADrone>& A, const TWeakObjectPtr<ADrone>& B)
	{
		return A->Range < B->Range; // expect fault: null-dereference
	});
	return Sorted[0]->Range;
}

void Scenario(UWorld* World)
{
	for (int32 Id = 1; Id <= 4; ++Id)
	{
		ADrone* Drone = World->SpawnActor<ADrone>();
		Drone->Range = 500 - Id * 100;
		GContacts.Add(Id, Drone);
	}
	UE_LOG(LogTemp, Log, TEXT("nearest: %d"), NearestRange()); // expect: nearest: 100

	GContacts[4]->Destroy();
	ForgetDeadContacts();
	UE_LOG(LogTemp, Log, TEXT("contacts: %d"), GContacts.Num()); // expect: contacts: 3
	UE_LOG(LogTemp, Log, TEXT("nearest: %d"), NearestRange()); // expect: nearest: 200

	GContacts[3]->Destroy();
	NearestRange();
}

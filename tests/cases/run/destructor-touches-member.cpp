// Objects that die together are freed in no promised order, so a destructor must not use another.

UCLASS()
class UCord : public UObject
{
	GENERATED_BODY()

public:
	int32 Plugs = 1;
};

UCLASS()
class URadio : public UObject
{
	GENERATED_BODY()

public:
	virtual ~URadio()
	{
		if (Cord) { Cord->Plugs -= 1; } // expect fault: use-after-free
	}

	UCord* Cord = nullptr;
};

void Scenario(UWorld* World)
{
	URadio* Radio = NewObject<URadio>();
	Radio->AddToRoot();
	Radio->Cord = NewObject<UCord>();
	CollectGarbage(RF_NoFlags);
	Radio->RemoveFromRoot();
	CollectGarbage(RF_NoFlags);
}

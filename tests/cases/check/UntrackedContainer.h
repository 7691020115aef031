// A container of object pointers needs UPROPERTY too, unless it is weak or AddReferencedObjects
// reports it.
#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "UntrackedContainer.generated.h"

UCLASS()
class UPlayingCard : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UCardTable : public UObject
{
	GENERATED_BODY()

public:
	static void AddReferencedObjects(UObject* InThis, FReferenceCollector& Collector)
	{
		UCardTable* This = CastChecked<UCardTable>(InThis);
		Collector.AddReferencedObjects(This->Discarded);
		Super::AddReferencedObjects(InThis, Collector);
	}

	void Deal(const TArray<UPlayingCard*>& Cards);

	UPROPERTY()
	TArray<UPlayingCard*> Deck;

	TArray<TObjectPtr<UPlayingCard>> Discarded;
	TArray<TWeakObjectPtr<UPlayingCard>> Highlighted;

	int32 Round = 0;
	int32 Stake = 10;

	TArray<UPlayingCard*> Hand; // expect warning: untracked-pointer
};

#pragma once

#include "CoreMinimal.h"
#include "Potion.generated.h"
#include "Engine/DataAsset.h"

UCLASS()
class UPotion : public UObject
{
public:
	UPROPERTY(EditAnywhere)
	int32 Healing = 25;

	UPROPERTY(EditAnywhere)
	UDataAsset Recipe;
};

#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Wizard.generated.h"

USTRUCT()
struct FSpell
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 Cost = 5;
};

UCLASS()
class AWizard : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadWrite)
	FSpell Spell;
};

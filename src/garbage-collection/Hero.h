#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Hero.generated.h"

UCLASS(BlueprintType)
class GAME_API UGear : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UGear> Attachment;

	UPROPERTY()
	TWeakObjectPtr<AActor> LastUser;
};

USTRUCT(BlueprintType)
struct FGearSlot
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	TObjectPtr<UGear> Gear;

	UPROPERTY(EditAnywhere)
	int32 Count = 1;
};

UCLASS()
class GAME_API AHero : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	TArray<FGearSlot> Slots;

	UPROPERTY(EditAnywhere)
	TSoftObjectPtr<UTexture2D> Portrait;

private:
	UGear* LastDropped = nullptr;
};

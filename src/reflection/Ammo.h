#pragma once

#include "CoreMinimal.h"
#include "Ammo.generated.h"

UENUM(BlueprintType)
enum class EAmmoKind : uint8
{
	Ball,
	Chain UMETA(DisplayName = "Chain shot"),
};

USTRUCT(BlueprintType)
struct FAmmoStack
{
	GENERATED_BODY()

	UPROPERTY(SaveGame)
	EAmmoKind Kind = EAmmoKind::Ball;

	UPROPERTY(SaveGame)
	int32 Count = 0;

	UPROPERTY()
	TArray<FName> Tags;
};

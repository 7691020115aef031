// An enum for Blueprint must be based on uint8; other reflected enums need not be.
#pragma once

#include "CoreMinimal.h"
#include "BlueprintEnumBase.generated.h"

UENUM(BlueprintType)
enum class EStance : uint8
{
	Standing,
	Crouching
};

UENUM()
enum class EFaction : int32
{
	Rebels,
	Empire
};

UENUM(BlueprintType)
enum class ESeason : int32 { Summer, Winter }; // expect error: Invalid BlueprintType enum base

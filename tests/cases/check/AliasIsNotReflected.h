// The header tool does not follow type aliases: it knows uint32, but not another name for it.
#pragma once

#include "CoreMinimal.h"
#include "AliasIsNotReflected.generated.h"

using FTicketNumber = uint32;

USTRUCT()
struct FMatchTicket
{
	GENERATED_BODY()

	UPROPERTY()
	uint32 Region = 0;

	FTicketNumber Draft = 0;

	UPROPERTY()
	FTicketNumber Number = 0; // expect error: Unable to find
};

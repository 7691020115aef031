#pragma once

#include "UObject/Interface.h"
#include "Flammable.generated.h"

// What the engine registers.
UINTERFACE(MinimalAPI, Blueprintable)
class UFlammable : public UInterface
{
	GENERATED_BODY()
};

// What your classes derive from.
class SIEGE_API IFlammable
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintNativeEvent)
	void Ignite(float Heat);
};

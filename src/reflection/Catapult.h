#pragma once

#include "Catapult.generated.h"
#include "GameFramework/Actor.h"

UCLASS()
class SIEGE_API ACatapult : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywere)
	float Tension = 0.5f;

	UPROPERTY(BlueprintReadOnly)
	uint32 Stones = 12;

private:
	UPROPERTY(BlueprintReadWrite)
	bool bLoaded = false;
};

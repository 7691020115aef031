// A class derived from AActor takes the prefix A, not U.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "WrongPrefix.generated.h"

UCLASS()
class ULanternStyle : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class ULantern : public AActor // expect error: invalid Unreal prefix
{
	GENERATED_BODY()

public:
	float Oil = 1.0f;
};

// A reflected container cannot hold another directly; a struct in between is the way.
#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "NestedContainers.generated.h"

USTRUCT()
struct FMazeRow
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<int32> Cells;
};

UCLASS()
class UMaze : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<FMazeRow> Rows;

	TArray<TArray<int32>> Scratch;

	UPROPERTY()
	TArray<TArray<int32>> Heights; // expect error: can not be used as a value
};

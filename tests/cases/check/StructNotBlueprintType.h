// A struct without BlueprintType may be reflected and edited, but not shown to Blueprint.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "StructNotBlueprintType.generated.h"

USTRUCT()
struct FRecoilPattern
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = "Recoil")
	float Kick = 1.0f;
};

UCLASS()
class ARifle : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Recoil")
	FRecoilPattern HipRecoil;

	float Heat = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Recoil")
	FRecoilPattern AimedRecoil; // expect error: not supported by blueprint
};

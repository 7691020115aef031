// A private member can be edited, but Blueprint may touch it only with AllowPrivateAccess.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "PrivateBlueprintAccess.generated.h"

UCLASS()
class ACampfire : public AActor
{
	GENERATED_BODY()

protected:
	UPROPERTY(BlueprintReadWrite, Category = "Fire")
	float Warmth = 1.0f;

private:
	UPROPERTY(BlueprintReadWrite, Category = "Fire", meta = (AllowPrivateAccess = "true"))
	int32 Logs = 3;

	UPROPERTY(EditAnywhere, Category = "Fire")
	float Radius = 200.0f;

	UPROPERTY(BlueprintReadWrite, Category = "Fire")
	bool bLit = false; // expect error: should not be used on private members
};

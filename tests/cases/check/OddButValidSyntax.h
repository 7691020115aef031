// Untidy but legal: macros named in comments and strings, a label before the body macro, bit fields,
// a fixed array, and plain C++ that the header tool skips.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "OddButValidSyntax.generated.h"
// #include "Retired/OldCannon.h"

/* UCLASS() class UNotReal : public AActor { }; */

template <typename T>
struct TShotRange
{
	T Low;
	T High;
};

UCLASS(Blueprintable, meta = (DisplayName = "Cannon (heavy), mk. 2"))
class SIEGE_API ACannon final : public AActor
{
public:
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = Cannon) uint8 bLoaded : 1;

	UPROPERTY(
		EditAnywhere,
		Category = "Cannon|Aim", // A comment inside the specifiers.
		meta = (ClampMin = "0", ToolTip = "Not a UPROPERTY(), nor a closing };"))
	float Elevation{15.0f};

	UPROPERTY()
	int32 Crew[4];

	UPROPERTY()
	class AActor* Gunner = nullptr;

	UFUNCTION(BlueprintPure, Category = "Cannon")
	bool CanReach(float Distance = 100.0f) const { if (Distance < 0.0f) { return false; } return Distance < Range.High; }

private:
	TShotRange<float> Range = {10.0f, 900.0f};
	static constexpr int32 MaxShots = 1 << 4;
};

// Each of these looks like a mistake, and real projects build with it.
#pragma once

#include "CoreMinimal.h"
#include "AcceptedByTheRealTool.generated.h"

#if WITH_SIEGE_DEBUGGER
#else
#include "SiegeStubs.h"
#endif

UENUM(BlueprintType)
enum class EVolley { Single, Burst };

#if !CPP
USTRUCT(NoExport, BlueprintType)
struct FReach
{
	UPROPERTY(EditAnywhere, BlueprintReadWrite)
	float Far;
};
#endif

USTRUCT(meta = (DisplayName = "Pin"))
struct FRigUnit_Recoil : public FRigUnit
{
	GENERATED_USTRUCT_BODY();

	UPROPERTY(meta = (Input))
	uint16 Steps = 0;
};

UCLASS(blueprintable, Meta = (ShortTooltip = "Mixed case"))
class UQuiver : public UObject
{
	GENERATED_UCLASS_BODY()

	UFUNCTION(BluePrintCallable)
	void SetArrows(int32 Arrows);

	UPROPERTY(BlueprintReadonly);
	int32 Arrows;

	UPROPERTY()
	UfletchAsset* FromAnotherPlugin;

	ATTRIBUTE_ACCESSORS(UQuiver, Arrows)

	UFUNCTION(BlueprintCallable)
	virtual bool Nock(UPARAM(ref) TArray<int32>& Slots) const PURE_VIRTUAL(UQuiver::Nock, return false;)

	UE_DEPRECATED(5.1, "Use Arrows") UPROPERTY()
	int32 Bolts_DEPRECATED;

	TSharedPtr<UE::Online::FLobby> Lobby;
};

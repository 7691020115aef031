#pragma once

#include "GameFramework/Actor.h"
#include "Ballista.generated.h"

UCLASS()
class SIEGE_API ABallista : public AActor
{
	GENERATED_BODY()

public:
	/** Seconds between two bolts. */
	UPROPERTY(EditAnywhere, Category = "Combat",
		meta = (ClampMin = "0.5"))
	float ReloadTime = 4.f;

#if WITH_EDITORONLY_DATA
	UPROPERTY(EditAnywhere, Category = "Notes")
	FString DesignerNote;
#endif
};

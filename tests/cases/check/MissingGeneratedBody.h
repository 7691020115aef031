// Every reflected class needs GENERATED_BODY().
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MissingGeneratedBody.generated.h"

UCLASS()
class ALever : public AActor
{
	GENERATED_BODY()

public:
	bool bPulled = false;
};

UCLASS()
class ATrapdoor : public AActor
{ // expect error: Expected a GENERATED_BODY
	bool bOpen = false;
};

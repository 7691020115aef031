#pragma once

#include "GameFramework/Actor.h"
#include "Gate.generated.h"

UCLASS()
class SIEGE_API AGate : public AActor
{
	GENERATED_BODY()

public:
	// The engine calls your C++.
	UFUNCTION(BlueprintCallable)
	float Repair(float Amount);

	// Your C++ calls a Blueprint.
	UFUNCTION(BlueprintImplementableEvent)
	void OnBreached();

	// A client calls, and the server runs it.
	UFUNCTION(Server, Reliable)
	void ServerOpen(bool bOpen);

	// Only C++ can call this one.
	void Creak();
};

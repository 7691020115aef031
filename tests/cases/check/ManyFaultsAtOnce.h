// One pass reports every fault.
#pragma once

#include "GameFramework/Character.h"
#include "ManyFaultsAtOnce.generated.h"

UCLASS()
class ASapper : public ACharacter
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UStaticMeshComponent> Mesh; // expect error: shadowing is not allowed

	UPROPERTY(Replicated)
	TSet<int32> Tunnels; // expect error: Replicated sets are not supported

	UPROPERTY()
	TMap<FName, TArray<int32>> Plans; // expect error: can not be used as a value in a TMap

	UPROPERTY(EditAnywhere, VisibleAnywhere) // expect error: more than one edit/visibility specifier
	FVector* Camp; // expect error: Inappropriate '*' on variable

	UPROPERTY(ReplicatedUsing = OnRep_Depth)
	int32 Depth; // expect error: Replication notification function

	UPROPERTY()
	TStrongObjectPtr<UObject> Pick; // expect error: Unable to find 'class', 'delegate', 'enum', or 'struct'

	UFUNCTION(Server)
	void ServerDig(int32 Depth); // expect error: 'reliable' or 'unreliable' is required
	// expect error: Function parameter: 'Depth'

	UFUNCTION(BlueprintPure)
	void Listen() const; // expect error: BlueprintPure specifier is not allowed

	UFUNCTION(BlueprintCallabel) // expect error: did you mean `BlueprintCallable`
	TArray<TObjectPtr<AActor>> Crew(); // expect error: UFunctions cannot take a TObjectPtr
};

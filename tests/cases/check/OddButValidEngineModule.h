// Strict surroundings, no fault: in an engine module only exposed members need a Category. Also an
// old-style enum, an interface, a delegate and editor-only data.
// set: EngineModule=true
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "UObject/Interface.h"
#include "OddButValidEngineModule.generated.h"

UENUM()
namespace ELockState
{
	enum Type : int
	{
		Locked UMETA(DisplayName = "Locked, for now"),
		Open,
	};
}

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnLockPicked, int32, Attempts);

UINTERFACE(MinimalAPI)
class ULockable : public UInterface
{
	GENERATED_BODY()
};

class ILockable
{
	GENERATED_BODY()

public:
	virtual bool IsLocked() const = 0;
};

UCLASS(ClassGroup = (Doors), meta = (BlueprintSpawnableComponent))
class ULockComponent : public UActorComponent, public ILockable
{
	GENERATED_BODY()

public:
	virtual bool IsLocked() const override { return State == ELockState::Locked; }

	UPROPERTY(EditAnywhere, Category = "Lock")
	TEnumAsByte<ELockState::Type> State;

	UPROPERTY(BlueprintAssignable, Category = "Lock")
	FOnLockPicked OnPicked;

	UPROPERTY(Transient)
	TObjectPtr<AActor> LastPicker;

#if WITH_EDITORONLY_DATA
	UPROPERTY()
	FString DesignerNote;
#endif
};

// A header of 100 lines with the usual mix of a game's: comments, reflected and plain members, inline bodies.

#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Keep.generated.h"

class UAnimMontage;
class USphereComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnKeepDamaged, float, Amount, AActor*, Causer);

UENUM(BlueprintType)
enum class EKeepStance : uint8
{
	Idle,
	Alert UMETA(DisplayName = "On alert"),
	Besieged,
};

/** What the keep has in store. */
USTRUCT(BlueprintType)
struct FKeepSupply
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Supply")
	FName Item;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Supply", meta = (ClampMin = "0"))
	int32 Count = 0;

	bool IsEmpty() const { return Count <= 0 || Item.IsNone(); }
};

/**
 * Commands a garrison, and answers attacks on the walls.
 * The server owns its health, and clients are told of each change.
 */
UCLASS(Blueprintable)
class SIEGE_API AKeepWarden : public ACharacter
{
	GENERATED_BODY()

public:
	AKeepWarden();

	virtual void Tick(float DeltaSeconds) override;
	virtual void SetupPlayerInputComponent(class UInputComponent* PlayerInputComponent) override;

	/** Takes supplies out of the store, and says whether there were enough. */
	UFUNCTION(BlueprintCallable, Category = "Supply")
	bool Spend(FName Item, int32 Count = 1);

	UFUNCTION(Server, Reliable)
	void ServerSetStance(EKeepStance NewStance);

	FORCEINLINE float GetHealthShare() const
	{
		return MaxHealth > 0.f ? FMath::Clamp(Health / MaxHealth, 0.f, 1.f) : 0.f;
	}

	UPROPERTY(BlueprintAssignable, Category = "Combat")
	FOnKeepDamaged OnDamaged;

protected:
	// Called when the game starts or when spawned
	virtual void BeginPlay() override;

	UFUNCTION()
	void OnRep_Health(float OldHealth);

	/** How far away an attacker is noticed. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Components")
	TObjectPtr<USphereComponent> Watch;

	UPROPERTY(EditDefaultsOnly, Category = "Animation")
	TObjectPtr<UAnimMontage> RallyMontage;

	UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Combat")
	float MaxHealth = 100.f;

	UPROPERTY(ReplicatedUsing = OnRep_Health, BlueprintReadOnly, Category = "Combat")
	float Health = 100.f;

	UPROPERTY(EditAnywhere, Category = "Supply")
	TArray<FKeepSupply> Supplies;

private:
	void Rally(const TArray<AActor*>& Defenders, const FVector& Where);
	void ForgetTheFallen();

	// Weak, since an attacker may be destroyed at any time.
	TArray<TWeakObjectPtr<AActor>> Attackers;

	FTimerHandle RallyTimer;
	EKeepStance Stance = EKeepStance::Idle;
};


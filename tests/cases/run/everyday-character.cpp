// Calls that cannot affect a lifetime are passed over, so an ordinary character runs. Their receivers
// are still checked.
// set: GameModeClass=AHikeGameMode

UCLASS()
class AHiker : public ACharacter
{
	GENERATED_BODY()

public:
	AHiker()
	{
		GetCapsuleComponent()->InitCapsuleSize(40.0f, 90.0f);
		bUseControllerRotationYaw = false;
		GetCharacterMovement()->bOrientRotationToMovement = true;
		GetCharacterMovement()->RotationRate = FRotator(0.0f, 360.0f, 0.0f);
		Boom = CreateDefaultSubobject<USpringArmComponent>(TEXT("Boom"));
		Boom->SetupAttachment(RootComponent);
		Boom->TargetArmLength = 300.0f;
		Camera = CreateDefaultSubobject<UCameraComponent>(TEXT("Camera"));
		Camera->SetupAttachment(Boom, USpringArmComponent::SocketName);
		GetMesh()->SetCollisionResponseToChannel(ECC_Camera, ECR_Ignore);
		GetMesh()->SetCollisionEnabled(ECollisionEnabled::QueryOnly);
		bReplicates = true;
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		const FVector Ahead = GetActorLocation() + GetActorForwardVector() * 100.0f;
		FHitResult Hit;
		FCollisionQueryParams Query;
		Query.AddIgnoredActor(this);
		if (!GetWorld()->LineTraceSingleByChannel(Hit, GetActorLocation(), Ahead, ECC_Visibility, Query))
		{
			SetActorLocation(Ahead);
		}
		DrawDebugLine(GetWorld(), GetActorLocation(), Ahead, FColor::Red);
		if (GEngine) { GEngine->AddOnScreenDebugMessage(-1, 1.0f, FColor::Green, TEXT("walking")); }
		Torch->SetVisibility(true); // expect fault: null-dereference
	}

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<USpringArmComponent> Boom;

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UCameraComponent> Camera;

	UPROPERTY(EditAnywhere)
	TObjectPtr<UPointLightComponent> Torch;
};

UCLASS()
class AHikeGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AHikeGameMode() { DefaultPawnClass = AHiker::StaticClass(); }
};

void Scenario(UWorld* World) { Sim::Tick(); }

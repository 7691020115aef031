// A projectile and a shooter, much as the engine's templates have them.

static TAutoConsoleVariable<int32> CVarDebug(TEXT("game.Debug"), 2, TEXT("Draws lines"), ECVF_Cheat);

UCLASS(config = Game)
class GAME_API AShell : public AActor
{
	GENERATED_BODY()

	UPROPERTY(VisibleDefaultsOnly, Category = Projectile)
	class USphereComponent* Collision;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = Movement, meta = (AllowPrivateAccess = "true"))
	class UProjectileMovementComponent* Movement;

public:
	AShell();

	UFUNCTION()
	void OnHit(UPrimitiveComponent* HitComp, AActor* OtherActor, UPrimitiveComponent* OtherComp, FVector NormalImpulse, const FHitResult& Hit);

	USphereComponent* GetCollision() const { return Collision; }
};

AShell::AShell()
{
	Collision = CreateDefaultSubobject<USphereComponent>(TEXT("Sphere"));
	Collision->InitSphereRadius(5.0f);
	Collision->BodyInstance.SetCollisionProfileName("Projectile");
	Collision->OnComponentHit.AddDynamic(this, &AShell::OnHit);
	Collision->SetWalkableSlopeOverride(FWalkableSlopeOverride(WalkableSlope_Unwalkable, 0.f));
	Collision->CanCharacterStepUpOn = ECB_No;
	RootComponent = Collision;
	Movement = CreateDefaultSubobject<UProjectileMovementComponent>(TEXT("Movement"));
	Movement->UpdatedComponent = Collision;
	Movement->InitialSpeed = 3000.f;
	Movement->bShouldBounce = true;
	InitialLifeSpan = 3.0f;
}

void AShell::OnHit(UPrimitiveComponent* HitComp, AActor* OtherActor, UPrimitiveComponent* OtherComp, FVector NormalImpulse, const FHitResult& Hit)
{
	if ((OtherActor != nullptr) && (OtherActor != this) && (OtherComp == nullptr || OtherComp->IsSimulatingPhysics()))
	{
		UGameplayStatics::ApplyDamage(OtherActor, 30.f, GetInstigatorController(), this, UDamageType::StaticClass());
		UGameplayStatics::PlaySoundAtLocation(this, nullptr, Hit.ImpactPoint);
		Destroy();
	}
}

UCLASS()
class ATarget : public APawn
{
	GENERATED_BODY()

public:
	virtual void Tick(float DeltaTime) override
	{
		Super::Tick(DeltaTime);
		TRACE_CPUPROFILER_EVENT_SCOPE(ATarget::Tick);
		FVector Place = GetActorLocation();
		Place.Z += FMath::Sin(GetGameTimeSinceCreation()) * DeltaTime;
		SetActorLocationAndRotation(Place, FRotator(0, 20 * DeltaTime, 0).Quaternion());
		const FVector Ahead = FRotationMatrix(GetControlRotation()).GetUnitAxis(EAxis::X);
		AddMovementInput(Ahead, 1.f);
		FTransform Transform = GetActorTransform();
		Transform.SetLocation(Transform.GetLocation() + Ahead);
	}

	virtual float TakeDamage(float Amount, struct FDamageEvent const& Event, class AController* By, AActor* Causer) override
	{
		Health -= Super::TakeDamage(Amount, Event, By, Causer);
		UE_LOG(LogTemp, Warning, TEXT("%s hit, %.0f left, %d"), *Causer->GetName(), Health, CVarDebug.GetValueOnGameThread());
		return Amount;
	}

	float Health{100.f};
};

void Scenario(UWorld* World)
{
	ATarget* Target = World->SpawnActor<ATarget>();
	const TWeakObjectPtr<AShell> Shell = World->SpawnActor<AShell>(FVector(0.f), FRotator::ZeroRotator);
	Sim::Tick(2);
	Shell->GetCollision()->OnComponentHit.Broadcast(nullptr, Target, nullptr, FVector::ZeroVector, FHitResult()); // expect: Shell_0 hit, 70 left, 2
	UE_LOG(LogTemp, Log, TEXT("%d"), Shell.IsValid()); // expect: 0
}

// A derived class can swap the class of a subobject that its parent makes.

UCLASS()
class UClimbing : public UCharacterMovementComponent
{
	GENERATED_BODY()
};

UCLASS()
class AClimber : public ACharacter
{
	GENERATED_BODY()

public:
	AClimber(const FObjectInitializer& ObjectInitializer)
		: Super(ObjectInitializer.SetDefaultSubobjectClass<UClimbing>(ACharacter::CharacterMovementComponentName))
	{
	}
};

void Scenario(UWorld* World)
{
	UE_LOG(LogTemp, Log, TEXT("%d"), World->SpawnActor<AClimber>()->GetCharacterMovement()->IsA<UClimbing>()); // expect: 1
	UE_LOG(LogTemp, Log, TEXT("%d"), World->SpawnActor<ACharacter>()->GetCharacterMovement()->IsA<UClimbing>()); // expect: 0
}

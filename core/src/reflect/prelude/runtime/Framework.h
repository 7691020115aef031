UCLASS(BlueprintType, Config = Engine, meta = (HasInstancedReference))
class AActor : public UObject
{
};

UCLASS(Abstract, BlueprintType, DefaultToInstanced, Config = Engine, meta = (HasInstancedReference))
class UActorComponent : public UObject
{
};

UCLASS() class USceneComponent : public UActorComponent {};

UCLASS(Config = Engine) class UWorld : public UObject {};
UCLASS() class ULevel : public UObject {};

UCLASS(BlueprintType, Transient, Config = Game, meta = (HasInstancedReference))
class UGameInstance : public UObject
{
};

UCLASS(Abstract) class USubsystem : public UObject {};
UCLASS(Abstract) class UGameInstanceSubsystem : public USubsystem {};
UCLASS(Abstract) class UWorldSubsystem : public USubsystem {};

UCLASS(Abstract) class AInfo : public AActor {};
UCLASS(NotPlaceable, Transient, Config = Game) class AGameModeBase : public AInfo {};
UCLASS(NotPlaceable, Config = Game) class AGameStateBase : public AInfo {};
UCLASS(NotPlaceable) class APlayerState : public AInfo {};
UCLASS(Abstract, NotPlaceable) class AController : public AActor {};
UCLASS(Config = Game) class APlayerController : public AController {};
UCLASS(Config = Game) class APawn : public AActor {};
UCLASS(Config = Game) class ACharacter : public APawn {};

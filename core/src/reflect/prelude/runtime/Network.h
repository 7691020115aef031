// Replication.

UENUM(BlueprintType)
enum ENetRole { ROLE_None, ROLE_SimulatedProxy, ROLE_AutonomousProxy, ROLE_Authority };

class FLifetimeProperty {};

// The collector follows a struct inside an array inside an object only if every level is a UPROPERTY.

UCLASS()
class URune : public UObject
{
	GENERATED_BODY()
};

USTRUCT()
struct FRuneSocket
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<URune> Fitted = nullptr;

	URune* Preview = nullptr;
};

UCLASS()
class ASword : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<FRuneSocket> Sockets;

	TArray<FRuneSocket> SpareSockets;
};

void Scenario(UWorld* World)
{
	ASword* Sword = World->SpawnActor<ASword>();
	FRuneSocket Socket;
	Socket.Fitted = NewObject<URune>(Sword);
	Socket.Preview = NewObject<URune>(Sword);
	Sword->Sockets.Add(Socket);
	Socket.Fitted = NewObject<URune>(Sword);
	Sword->SpareSockets.Add(Socket);

	TWeakObjectPtr<URune> Fitted = Sword->Sockets[0].Fitted.Get();
	TWeakObjectPtr<URune> Preview = Sword->Sockets[0].Preview;
	TWeakObjectPtr<URune> Spare = Sword->SpareSockets[0].Fitted.Get();

	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("fitted: %d"), Fitted.IsValid()); // expect: fitted: 1
	UE_LOG(LogTemp, Log, TEXT("preview: %d"), Preview.IsValid()); // expect: preview: 0
	UE_LOG(LogTemp, Log, TEXT("spare: %d"), Spare.IsValid()); // expect: spare: 0

	Sword->Sockets.Empty();
	CollectGarbage(RF_NoFlags);
	UE_LOG(LogTemp, Log, TEXT("removed: %d"), Fitted.IsValid()); // expect: removed: 0
}

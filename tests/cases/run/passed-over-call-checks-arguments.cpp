// A call that is passed over still has its arguments evaluated, and they may not dangle.

int32 Asked = 0;
FVector Ask() { ++Asked; return FVector::ZeroVector; }

void Scenario(UWorld* World)
{
	AActor* Rider = World->SpawnActor<AActor>();
	AActor* Horse = World->SpawnActor<AActor>();
	Rider->SetActorLocation(Ask() + Horse->GetActorLocation()); // expect note: passed-over
	UE_LOG(LogTemp, Log, TEXT("%d"), Asked); // expect: 1
	Horse->Destroy();
	CollectGarbage(RF_NoFlags);
	Rider->AttachToActor(Horse, FAttachmentTransformRules::KeepWorldTransform); // expect fault: use-after-free
}

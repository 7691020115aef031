// FVector, FRotator and FMath.

void Scenario(UWorld* World)
{
	FVector A(3, 4, 0), B = FVector::UpVector * 2.f;
	A += B;
	A.Z -= 2;
	UE_LOG(LogTemp, Log, TEXT("%.1f %s"), A.Size(), *(A.GetSafeNormal() * 10).ToString()); // expect: 5.0 X=6.000 Y=8.000 Z=0.000
	UE_LOG(LogTemp, Log, TEXT("%.0f %.0f %d"), FVector::Dist(A, FVector::ZeroVector), FVector::CrossProduct(A, B).X, A == FVector{3, 4, 0}); // expect: 5 8 1
	UE_LOG(LogTemp, Log, TEXT("%s"), *FMath::Lerp(A, -A, 0.25f).ToString()); // expect: X=1.500 Y=2.000 Z=0.000
	FRotator Turn(0.f, 350.f, 0.f);
	Turn += FRotator(0, 100, 0);
	UE_LOG(LogTemp, Log, TEXT("%.0f %.0f"), Turn.GetNormalized().Yaw, Turn.Vector().Y); // expect: 90 1
	float Health = 130.f;
	Health = FMath::Clamp(Health - 10, 0.f, 100.f);
	UE_LOG(LogTemp, Log, TEXT("%.0f %d %d %d"), Health, FMath::Max(2, 7), FMath::Abs(-4), FMath::Min<int32>(3.9f, 5)); // expect: 100 7 4 3
	UE_LOG(LogTemp, Log, TEXT("%d %d %d"), FMath::FloorToInt(-1.5f), FMath::CeilToInt(1.2f), FMath::RoundToInt(2.5f)); // expect: -2 2 3
	UE_LOG(LogTemp, Log, TEXT("%.2f %.0f %.1f %.1f"), FMath::Sqrt(2.f), FMath::Pow(2.f, 10.f), FMath::Fmod(7.5f, 2.f), FMath::Sin(PI / 2)); // expect: 1.41 1024 1.5 1.0
	const int32 Roll = FMath::RandRange(1, 6);
	UE_LOG(LogTemp, Log, TEXT("%d %d"), Roll >= 1 && Roll <= 6, FMath::IsNearlyEqual(0.1f + 0.2f, 0.3f, KINDA_SMALL_NUMBER)); // expect: 1 1
	UE_LOG(LogTemp, Log, TEXT("%d %d %.1f"), TNumericLimits<int32>::Max(), TNumericLimits<uint8>::Max(), FMath::FInterpTo(0.f, 10.f, 0.1f, 5.f)); // expect: 2147483647 255 5.0
	int32 Zero = 0;
	UE_LOG(LogTemp, Log, TEXT("%d"), Roll / Zero); // expect fault: fatal
}

int32 Explosions = 0;

void Explode()
{
	Explosions += 1;
	UE_LOG(LogTemp, Log, TEXT("Explosion %d"), Explosions);
}

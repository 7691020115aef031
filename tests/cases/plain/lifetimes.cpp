#define SHOW(Format, ...) UE_LOG(LogTemp, Log, TEXT(Format), __VA_ARGS__)

struct FLoud
{
	FLoud(int32 InId = 0) : Id(InId) { SHOW("make %d", Id); }
	FLoud(const FLoud& Other) : Id(Other.Id + 100) { SHOW("copy %d", Id); }
	FLoud(FLoud&& Other) : Id(Other.Id) { Other.Id = -Id; SHOW("move %d", Id); }
	FLoud& operator=(const FLoud& Other) { SHOW("assign %d = %d", Id, Other.Id); Id = Other.Id; return *this; }
	~FLoud() { SHOW("end %d", Id); }
	int32 Id;
};

struct FPair { FLoud First{1}; int32 Between = 5; FLoud Second{2}; };
struct FOwner : FLoud
{
	FOwner() : FOwner(30) { SHOW("delegated %d", Id); }
	FOwner(int32 N) : FLoud(N), Late(N + 2), Early(N + 1) {}
	~FOwner() { SHOW("owner %d", Id); }
	FLoud Early, Late;
};

FLoud Make(int32 Id) { return FLoud(Id); }
FLoud Named(int32 Id) { FLoud Result(Id); Result.Id++; return Result; }
int32 ByValue(FLoud Value) { return Value.Id; }
int32 ByReference(const FLoud& Value) { return Value.Id; }
int32 Early(bool bLeave) { FLoud A(50); if (bLeave) { FLoud B(51); return B.Id; } FLoud C(52); return 0; }

void Scenario(UWorld* World)
{
	{ FLoud A(1); FLoud B = A; FLoud C = MoveTemp(A); B = C; SHOW("%d", ByValue(B)); }
	SHOW("%d", ByReference(7));
	{ FLoud Made = Make(8); const FLoud& Kept = Make(9); Make(10); SHOW("%d", Kept.Id); }
	{ FLoud Once = Named(60); }
	{ FPair P; FPair Q = P; Q = P; FPair R = MoveTemp(P); SHOW("%d", R.Between); }
	{ FOwner Owner; }
	SHOW("%d", Early(true));
	for (int32 I = 0; I < 3; ++I) { FLoud Turn(20 + I); if (I == 0) continue; if (I == 1) break; }
	{ FLoud Row[3] = {40, 41}; }
	FLoud* Single = new FLoud(70);
	FLoud* Many = new FLoud[2];
	Many[1].Id = 72;
	delete Single;
	delete[] Many;
	if (Make(80).Id > 0 || Make(81).Id > 0) { SHOW("%s", TEXT("then")); }
	{ FLoud Held(90); auto Closure = [Held] { return Held.Id; }; SHOW("%d", Closure()); }
}

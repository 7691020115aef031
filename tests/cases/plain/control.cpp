#define SHOW(Format, ...) UE_LOG(LogTemp, Log, TEXT(Format), __VA_ARGS__)

int32 Calls = 0;
bool Note(bool bValue) { ++Calls; return bValue; }
int32 Next() { static int32 Count = 10; return Count++; }
int32 Fibonacci(int32 N) { return N < 2 ? N : Fibonacci(N - 1) + Fibonacci(N - 2); }
int32 Depth(int32 N) { return N == 0 ? 0 : 1 + Depth(N - 1); }
bool IsOdd(int32 N);
bool IsEven(int32 N) { return N == 0 || IsOdd(N - 1); }
bool IsOdd(int32 N) { return N != 0 && IsEven(N - 1); }

namespace Rules { namespace Inner { int32 Bonus = 4; } int32 Score(int32 Base, int32 Times = 2) { return Base * Times + Inner::Bonus; } }
namespace { int32 Hidden = Next(); }

int32 Classify(int32 N)
{
	int32 Result = 0;
	switch (N)
	{
	case 0:
	case 1: Result += 1;
	default: Result += 10;
	case 7: { Result += 100; break; }
	case -1: return -1;
	}
	return Result;
}

void Scenario(UWorld* World)
{
	SHOW("%d %d %d %d", Classify(1), Classify(3), Classify(7), Classify(-1));
	const bool bAny = (Note(false) && Note(true)) || Note(true) || Note(true);
	SHOW("%d %d", bAny, Calls);
	int32 Total = 0;
	for (int32 I = 0, J = 10; I < J; ++I, --J)
	{
		if (I == 1) continue;
		for (int32 K = 0;; K++) { if (K > I) break; Total += K * J; }
		switch (I) { case 2: continue; case 3: break; }
		Total++;
	}
	int32 Turns = 0;
	do { if (++Turns == 2) continue; if (Turns > 4) break; Total += 1000; } while (Turns < 9);
	while (int32 Left = 7 - Turns) { Turns++; Total += Left; }
	SHOW("%d %d", Total, Turns);
	if (int32 First = Next(); First > 99) { SHOW("%d", 0); } else if (int32 Second = Next()) { SHOW("%d %d %d", Hidden, First, Second); }
	int32 Shadow = 1;
	{ int32 Shadow = 2; Shadow++; }
	SHOW("%d %d %d %d", Shadow, Fibonacci(15), Depth(1400), IsEven(101));
	using namespace Rules;
	SHOW("%d %d", Score(5), Rules::Score(5, 3));
	for (int32 Item : {3, 1, 2}) { SHOW("%d", Item); }
	struct FLocal { int32 A = 3; int32 Twice() const { return A * 2; } };
	enum class EStep { One, Two };
	typedef FLocal FAlias;
	FAlias Local;
	SHOW("%d %d", Local.Twice(), int32(EStep::Two));
}

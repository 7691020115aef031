#define SHOW(Format, ...) UE_LOG(LogTemp, Log, TEXT(Format), __VA_ARGS__)

template<typename T> T Largest(T A, T B) { return A < B ? B : A; }
template<class F> int32 Thrice(F&& Function) { return Function(Function(Function(1))); }
template<class T> struct TCell
{
	using FValue = T;
	TCell(T InValue) : Value(InValue) {}
	T Get() const;
	template<class U> U As() const { return static_cast<U>(Value); }
	FValue Value;
};
template<class T> T TCell<T>::Get() const { return Value; }

TFunction<int32()> MakeCounter(int32 Step) { return [Step, Count = 0]() mutable { return Count += Step; }; }

struct FTally
{
	int32 Total = 0;
	TFunction<void(int32)> Adder() { return [this](int32 More) { Total += More; }; }
	int32 Scaled(int32 By) { return [&] { return Total * By; }(); }
};

void Scenario(UWorld* World)
{
	int32 X = 1;
	auto Copy = [X] { return X; };
	auto Reference = [&X] { return X; };
	auto All = [=](int32 More = 5) { return X + More; };
	X = 50;
	SHOW("%d %d %d", Copy(), Reference(), All());
	TFunction<int32()> Counter = MakeCounter(3);
	Counter();
	TFunction<int32()> Fork = Counter;
	Counter();
	const int32 Ahead = Counter(), Behind = Fork();
	SHOW("%d %d", Ahead, Behind);
	TFunction<int32(int32)> Factorial = [&](int32 N) -> int32 { return N < 2 ? 1 : N * Factorial(N - 1); };
	auto Add = [](auto A, auto B) { return A + B; };
	auto Curry = [&](int32 A) { return [A, &X](int32 B) { return A * B + X; }; };
	SHOW("%d %d %.1f %d", Factorial(10), Add(1, 2), Add(1, 2.5), Curry(3)(4));
	FTally Tally;
	Tally.Adder()(4);
	SHOW("%d %d", Tally.Scaled(3), Thrice([](int32 N) { return N * 3; }));
	TFunction<void()> Empty;
	SHOW("%d %d", bool(Empty), Counter != nullptr);
	TCell<float> Cell(2.75f);
	TCell<TCell<int32>> Nested(TCell<int32>(8));
	SHOW("%d %.2f %d %d", Largest(3, 9), Largest<float>(1, Cell.Get()), Cell.As<int32>(), Nested.Get().Value);
}

#define SHOW(Format, ...) UE_LOG(LogTemp, Log, TEXT(Format), __VA_ARGS__)

class FShape
{
public:
	FShape() { ++Count; SHOW("building %s", Name()); }
	virtual ~FShape() { --Count; SHOW("ending %s", Name()); }
	virtual const TCHAR* Name() const { return TEXT("shape"); }
	virtual int32 Area() const = 0;
	int32 Twice() const { return Area() * 2; }
	int32 Hidden() const { return 1; }
	static int32 Count;
};
int32 FShape::Count = 0;

struct FTagged { virtual ~FTagged() = default; virtual int32 Tag() { return Label; } int32 Label = 9; };

class FSquare : public FShape, public FTagged
{
public:
	explicit FSquare(int32 InSide);
	~FSquare() override { SHOW("ending %s", Name()); }
	const TCHAR* Name() const override { return TEXT("square"); }
	int32 Area() const override { return Side * Side; }
	int32 Tag() override { return FTagged::Tag() + Side; }
	int32 Hidden() const { return 2; }

protected:
	int32 Side;
};
FSquare::FSquare(int32 InSide) : Side(InSide) {}

struct FCube final : FSquare
{
	using Super = FSquare;
	FCube() : Super(2) {}
	int32 Area() const override { return Super::Area() * 6; }
};

struct FMoney
{
	int32 Cents = 0;
	FMoney operator+(const FMoney& Other) const { return {Cents + Other.Cents}; }
	FMoney& operator+=(int32 More) { Cents += More; return *this; }
	FMoney operator-() const { return FMoney{-Cents}; }
	FMoney& operator++() { ++Cents; return *this; }
	FMoney operator++(int) { FMoney Old = *this; Cents += 10; return Old; }
	bool operator==(const FMoney& Other) const = default;
	explicit operator bool() const { return Cents != 0; }
	int32 operator()(int32 Times) const { return Cents * Times; }
	friend bool operator<(const FMoney& A, const FMoney& B) { return A.Cents < B.Cents; }
};
FMoney operator*(int32 Times, const FMoney& Money) { return {Times * Money.Cents}; }

struct FMetres { float Value; operator float() const { return Value; } };
struct FSpan { int32 Items[3] = {4, 5, 6}; int32* begin() { return Items; } int32* end() { return Items + 3; } int32& operator[](int32 I) { return Items[I]; } };
struct FOptions { int32 Size = 1; int32 Double = Size * 2; FMoney Price; };
struct FView { int32& Target; int32 Get() { return 1; } int32 Get() const { return 2; } };

const TCHAR* Kind(int32) { return TEXT("int"); }
const TCHAR* Kind(double) { return TEXT("double"); }
const TCHAR* Kind(bool) { return TEXT("bool"); }
const TCHAR* Kind(const FShape*) { return TEXT("shape"); }
const TCHAR* Kind(const FSquare*) { return TEXT("square"); }

void Scenario(UWorld* World)
{
	FCube* Cube = new FCube;
	FShape* Shape = Cube;
	FTagged* Tagged = Cube;
	SHOW("%d %d %d %d %d", Shape->Twice(), Shape->Hidden(), Cube->Hidden(), Tagged->Tag(), FShape::Count);
	SHOW("%d %d %d", static_cast<FSquare*>(Tagged)->Area(), dynamic_cast<FShape*>(Tagged) == Shape, Tagged == Cube);
	SHOW("%s %s %s %s %s", Kind(uint8(1)), Kind(1.f), Kind(1 > 0), Kind(Shape), Kind(Cube));
	FShape& Reference = *Cube;
	SHOW("%s %d", Reference.Name(), Cube->FSquare::Area());
	FTagged Sliced = *Cube;
	SHOW("%d", Sliced.Tag());
	delete Tagged;

	FMoney A{5}, B = {7};
	FMoney C = -(A + 2 * B);
	(C += 1) += 2;
	++C;
	FMoney Before = C++;
	SHOW("%d %d %d %d %d %d", C.Cents, Before.Cents, A == B, A != B, A < B, B(3));
	SHOW("%d %d", !FMoney(), A ? 1 : 0);
	FMetres Far{2.5f};
	SHOW("%f %d", Far * 2, Far > 2);
	FSpan Span;
	Span[1] *= 2;
	for (int32& Item : Span) { SHOW("%d", Item); }
	FOptions Options{.Size = 4, .Price = {3}};
	auto [Size, Double, Price] = Options;
	SHOW("%d %d %d", Size, Double, Price.Cents);
	FView View{Size};
	View.Target = 77;
	const FView& Fixed = View;
	SHOW("%d %d %d", Size, View.Get(), Fixed.Get());
}

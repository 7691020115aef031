#define SHOW(Format, ...) UE_LOG(LogTemp, Log, TEXT(Format), __VA_ARGS__)

enum EColour { Red, Green = 5, Blue };
enum class ERank : uint8 { Low = 1, High = 200 };
constexpr int32 Width = 2 * 3;
static const float Half = 0.5f;
struct FBits { uint8 bOne : 1; uint8 Three : 3; int32 Signed : 4; };

void Scenario(UWorld* World)
{
	SHOW("%d %d %d %d", 7 / 2, -7 / 2, 7 % -3, -7 % 3);
	SHOW("%u %d %d", 3u - 5, -1 < 1u, -1 < 1ll);
	uint8 Byte = 250;
	Byte += 10;
	int8 Small = 127;
	Small++;
	SHOW("%d %d %d", Byte, Small, Byte - 10);
	Byte = 200;
	Byte /= -2;
	SHOW("%d %d", Byte, ~Byte);
	int32 N = 7;
	N *= 1.5;
	N -= 0.5f;
	N <<= 2;
	N %= 7;
	SHOW("%d", N);
	float Sum = 0;
	for (int32 I = 0; I < 1000; ++I) { Sum += 0.1f; }
	SHOW("%.6f %d %d", Sum, 0.1f == 0.1, Half == 0.5);
	SHOW("%d %d %d", int32(-2.7), (int32)2.999f, static_cast<int32>(true) + true);
	SHOW("%lld %llu %d", 1ll << 40, ~0ull, int32((1ll << 32) + 5));
	SHOW("%d %u %d", -16 >> 2, 0x80000000u >> 4, (5 & 3) | (8 ^ 1));
	SHOW("%d %d %d %d", Blue, Green + 1 == Blue, int32(ERank::High), ERank::Low < ERank::High);
	SHOW("%f %f %f", 1 / 2 * 2.0, 1 / 2.f, -0.0);
	SHOW("%d %f", true ? 1 : 2, false ? 1 : 2.5);
	SHOW("[%5d] [%-5d] [%05d] [%+d] [%x] [%04X] [%c] [%%] [%.3d]", 42, 42, -42, 42, 255, 255, 'a' + 1, 7);
	SHOW("[%8.2f] [%-8.1f] [%.0f] [%.0f] [%e] [%g] [%g] [%g]", 3.14159, 2.25, 0.5, 1.5, 1234.5, 0.0001, 1e10, 100.0);
	SHOW("[%6s] [%-6s] [%.2s] [%*d]", TEXT("ab"), TEXT("ab"), TEXT("abcd"), 4, 9);
	int32 Row[Width];
	SHOW("%d %d", int32(sizeof(Row) / sizeof(Row[0])), int32(sizeof(int64)));
	int32 A = 1, B = 2;
	A = B = A + B;
	int32 C = A++ + --B;
	(A > B ? A : B) = 0;
	int32 Last = (A++, A + 10);
	SHOW("%d %d %d %d", A, B, C, Last);
	bool bFlag = 5;
	bFlag &= A > 0;
	bFlag |= false;
	SHOW("%d %d", bFlag, !bFlag);
	FBits Bits{};
	Bits.bOne = 2 + A;
	Bits.Three = 6;
	Bits.Three += 3;
	Bits.Signed = 8 + A;
	Bits.Signed++;
	SHOW("%d %d %d", Bits.bOne, Bits.Three, Bits.Signed);
	double Real = 1;
	Real++;
	Real /= 8;
	SHOW("%f %f", Real, float(16777217));
}

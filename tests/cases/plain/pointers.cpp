#define SHOW(Format, ...) UE_LOG(LogTemp, Log, TEXT(Format), __VA_ARGS__)

struct FNode { int32 Value; FNode* Next = nullptr; int32 Plus(int32 More) { return Value + More; } };

void Push(FNode*& Head, int32 Value) { Head = new FNode{Value, Head}; }
int32 Sum(const int32* Items, int32 Count) { int32 Total = 0; while (Count--) { Total += *Items++; } return Total; }
int32 First(int32 Items[]) { return Items[0]; }
int32& Larger(int32& A, int32& B) { return A > B ? A : B; }
int32 Double(int32 N) { return N * 2; }
int32 Apply(int32 (*Function)(int32), int32 N) { return Function(N); }

void Scenario(UWorld* World)
{
	FNode* Head = nullptr;
	for (int32 I = 1; I <= 4; ++I) { Push(Head, I * I); }
	for (FNode** Link = &Head; *Link;)
	{
		if ((*Link)->Value % 2 == 0) { FNode* Gone = *Link; *Link = Gone->Next; delete Gone; } else { Link = &(*Link)->Next; }
	}
	for (const FNode* Node = Head; Node != nullptr; Node = Node->Next) { SHOW("%d", Node->Value); }

	int32 Row[] = {1, 2, 3, 4, 5};
	int32* Middle = Row + 2;
	Middle[-1] = 20;
	*(Middle + 1) += 5;
	Middle -= 2;
	SHOW("%d %d %d %d", Sum(Row, 5), First(&Row[3]), int32(&Row[4] - Middle), Middle < Row + 1);
	int32 Grid[2][3] = {{1, 2, 3}, {4}};
	for (auto& Line : Grid) { for (int32 Cell : Line) { SHOW("%d", Cell); } }
	int32 A = 1, B = 2;
	Larger(A, B) = 9;
	int32& Alias = A;
	Alias = B;
	B = 0;
	void* Anything = &A;
	SHOW("%d %d %d", A, B, *static_cast<int32*>(Anything));
	int32 (*Chosen)(int32) = &Double;
	auto Method = &FNode::Plus;
	SHOW("%d %d %d", Apply(Double, 4), (*Chosen)(5), (Head->*Method)(1));
	int32* Counter = new int32(3);
	++*Counter;
	(*Counter)++;
	SHOW("%d", *Counter);
	delete Counter;
}

// FString, FName and FText.

#define LOCTEXT_NAMESPACE "Shop"
DEFINE_LOG_CATEGORY_STATIC(LogShop, Log, All);

UENUM()
enum class EMood : uint8 { Calm, Angry UMETA(DisplayName = "Very cross") };

void Scenario(UWorld* World)
{
	FString Text = TEXT("  Iron Sword ");
	Text.TrimStartAndEndInline();
	Text += TEXT(" +") + FString::FromInt(3);
	Text.AppendChar('!');
	Text.Appendf(TEXT(" %02d"), 7);
	UE_LOG(LogShop, Display, TEXT("%s|%d"), *Text, Text.Len()); // expect: Iron Sword +3! 07|17
	UE_LOG(LogShop, Log, TEXT("%s %s %s"), *Text.Left(4).ToUpper(), *Text.Mid(5, 5), *Text.Right(2)); // expect: IRON Sword 07
	UE_LOG(LogShop, Log, TEXT("%d %d %d %d"), Text.Contains(TEXT("sword")), Text.Find("S"), Text.StartsWith("iron"), Text[0] == 'I'); // expect: 1 5 1 1
	UE_LOG(LogShop, Log, TEXT("%d %d"), FString("a") == "A", FString("a").Equals("A")); // expect: 1 0
	TArray<FString> Words;
	FString(TEXT("b,,a,c")).ParseIntoArray(Words, TEXT(","));
	Words.Sort();
	FString Left, Right;
	FString(TEXT("Key=12.5")).Split(TEXT("="), &Left, &Right);
	UE_LOG(LogShop, Log, TEXT("%s %s %.1f %d"), *FString::Join(Words, TEXT("/")), *Left.Replace(TEXT("e"), TEXT("ee")), FCString::Atof(*Right), FCString::Atoi(*Right)); // expect: a/b/c Keey 12.5 12
	int32 Vowels = 0;
	for (TCHAR Letter : Left) { Vowels += Letter == TEXT('e'); }
	Left = TEXT("H") + Left.RightChop(1);
	UE_LOG(LogShop, Log, TEXT("%d %s %s"), Vowels, *Left, *FString::SanitizeFloat(2.50f)); // expect: 1 Hey 2.5
	UE_LOG(LogShop, Log, TEXT("%s"), *FString::Format(TEXT("{0} has {1}"), {Left, 3})); // expect: Hey has 3
	UE_LOG(LogShop, Log, TEXT("%s"), Vowels > 0 ? *Left : TEXT("none")); // expect: Hey

	FName Tag = TEXT("Enemy"), Nobody;
	UE_LOG(LogShop, Log, TEXT("%d %d %d %s"), Tag == FName("enemy"), Tag != "Friend", Nobody == NAME_None, *Nobody.ToString()); // expect: 1 1 1 None
	UE_LOG(LogShop, Log, TEXT("%s"), *FName(*FString::Printf(TEXT("Slot%d"), 2)).ToString()); // expect: Slot2
	const FText Label = FText::Format(LOCTEXT("Price", "{0} costs {1}"), FText::FromName(Tag), FText::AsNumber(1200));
	UE_LOG(LogShop, Log, TEXT("%s"), *Label.ToString()); // expect: Enemy costs 1,200
	UE_LOG(LogShop, Log, TEXT("%s %s"), *UEnum::GetValueAsString(EMood::Angry), *StaticEnum<EMood>()->GetNameStringByValue(0)); // expect: EMood::Angry Calm
	// A packaged game has no metadata, and so no display names.
	UE_LOG(LogShop, Log, TEXT("%s"), *UEnum::GetDisplayValueAsText(EMood::Angry).ToString()); // expect: Angry
	UE_LOGFMT(LogShop, Log, "{Who} sold {Count}", Tag, 2); // expect: Enemy sold 2
	UE_LOG(LogShop, Log, TEXT("%hs %s"), __FUNCTION__, *LexToString(true)); // expect: Scenario true
	UE_CLOG(Vowels > 5, LogShop, Log, TEXT("not reached"));
}

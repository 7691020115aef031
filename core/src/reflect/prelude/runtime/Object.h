UCLASS(Abstract, meta = (Size = 40, EditorSize = 48, Align = 8))
class UObject
{
};

UCLASS() class UField : public UObject {};
UCLASS() class UStruct : public UField {};
UCLASS() class UClass : public UStruct {};
UCLASS() class UPackage : public UObject {};
UINTERFACE() class UInterface : public UObject {};
UCLASS(Abstract) class UDataAsset : public UObject {};

class FReferenceCollector {};
class FGCObject {};

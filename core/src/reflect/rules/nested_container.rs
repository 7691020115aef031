use super::{Context, Findings, Rule, Severity};
use crate::reflect::Type;

pub(super) const RULE: Rule = Rule {
    code: "nested-container",
    severity: Severity::Error,
    phrase: Some("can not be used as a value in a"),
    what: "A reflected container holds another container directly.",
    why: "The header tool lets a container's element be any property but another container.",
    fix: "Wrap the inner container in a `USTRUCT`, as a `UPROPERTY` of its own.",
    example: "
USTRUCT()
struct FRow
{
    GENERATED_BODY()

    UPROPERTY()
    TArray<int32> Cells;
};

UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY()
    TArray<TArray<int32>> Grid;
};
",
    repair: ("<TArray<int32>>", "<FRow>"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for (ty, written) in cx.uses.iter().flat_map(|usage| usage.parts()) {
        let Some(container) = template(ty) else { continue };
        for (index, inner) in ty.elements().enumerate().filter(|(_, inner)| template(inner).is_some()) {
            let role = if index == 0 && container == "TMap" { "key" } else { "value" };
            let inner = cx.registry.type_name(inner);
            found.add(
                written.span,
                format!("The type '{inner}' can not be used as a {role} in a {container}"),
            );
        }
    }
}

fn template(ty: &Type) -> Option<&'static str> {
    match ty {
        Type::Array(_) => Some("TArray"),
        Type::Set(_) => Some("TSet"),
        Type::Map(..) => Some("TMap"),
        _ => None,
    }
}

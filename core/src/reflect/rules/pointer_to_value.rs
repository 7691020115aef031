use super::{Context, Findings, Rule, Severity};
use crate::reflect::{RecordKind, Type};
use crate::syntax::Edit;
use crate::syntax::ast::TypeKind;

pub(super) const RULE: Rule = Rule {
    code: "pointer-to-value",
    severity: Severity::Error,
    phrase: Some("Inappropriate '*' on variable"),
    what: "A property or parameter is a pointer to something other than a UObject.",
    why: "Only a UObject has an identity that the engine can follow, save and replicate. It could not \
        tell who owns the target of any other pointer, or whether it still exists.",
    fix: "Hold the value itself, or make its type a `UCLASS`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY()
    FVector* Aim;
};
",
    repair: ("FVector*", "FVector"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for (ty, written) in cx.uses.iter().flat_map(|usage| usage.parts()) {
        let TypeKind::Pointer(target) = &written.kind else { continue };
        let name = target.to_string();
        let (message, replacement) = match ty {
            Type::Pointer(value) if cx.registry.property_kind(value).is_some() => (
                format!(
                    "Inappropriate '*' on variable of type '{name}', cannot have an exposed pointer to this type"
                ),
                name,
            ),
            Type::Object(_, id) if cx.registry.record(*id).kind == RecordKind::Interface => (
                format!("Inappropriate '*' on variable of type '{name}': pointers cannot be interfaces"),
                format!("TScriptInterface<{name}>"),
            ),
            _ => continue,
        };
        let is_glued = cx.text(written.span).ends_with(" *");
        let edit = Edit::new(written.span, format!("{replacement}{}", if is_glued { " " } else { "" }));
        found.add(written.span, message).fix(&format!("Use `{replacement}`"), vec![edit]);
    }
}

use super::{Context, Findings, Rule, Severity};
use crate::reflect::RecordKind;
use crate::syntax::ast::AnnotationKind;

pub(super) const RULE: Rule = Rule {
    code: "function-in-struct",
    severity: Severity::Error,
    phrase: Some("USTRUCTs cannot contain UFUNCTIONs"),
    what: "A `USTRUCT` has a `UFUNCTION`.",
    why: "A reflected call goes through `ProcessEvent` on an object, and a struct is no object.",
    fix: "Drop the macro, or move the function to a `UBlueprintFunctionLibrary` that takes the struct \
        as a parameter.",
    example: "
USTRUCT()
struct FAmmo
{
    GENERATED_BODY()

    UFUNCTION()
    void Refill();
};
",
    repair: ("    UFUNCTION()\n", ""),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for it in cx.records.iter().filter(|it| it.record.kind == RecordKind::Struct) {
        for decl in it.record.functions.iter().filter_map(|&id| cx.registry.function(id).decl.as_ref()) {
            if let Some(annotation) =
                decl.head.annotation.as_ref().filter(|it| it.kind == AnnotationKind::Function)
            {
                found
                    .add(decl.name.span, "USTRUCTs cannot contain UFUNCTIONs".into())
                    .fix("Remove the `UFUNCTION`", vec![cx.remove(annotation.span)]);
            }
        }
    }
}

use super::{Context, Findings, Rule, Severity};
use crate::reflect::RecordKind;
use crate::syntax::Edit;

pub(super) const RULE: Rule = Rule {
    code: "missing-object-parent",
    severity: Severity::Error,
    phrase: Some("must inherit UObject or a UObject-derived class"),
    what: "The first base of a `UCLASS` is missing, or is not itself a `UCLASS`.",
    why: "The name, class, Outer and place in the object table that the engine needs are all members \
        of `UObject`.",
    fix: "Derive it from `UObject` or another reflected class, before any other base.",
    example: "
UCLASS()
class UTargeting
{
    GENERATED_BODY()

public:
    int32 Shots = 0;
};
",
    repair: ("UTargeting", "UTargeting : public UObject"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for it in cx.records.iter().filter(|it| it.record.kind == RecordKind::Class) {
        let has_plain_parent =
            it.record.parent.is_some_and(|id| cx.registry.record(id).kind != RecordKind::Class);
        if it.decl.bases.is_empty() || has_plain_parent {
            let (name, span) = (&it.record.name, it.record.span);
            let parent = if name.starts_with('A') { "AActor" } else { "UObject" };
            let edit = (!has_plain_parent && !it.decl.is_final)
                .then(|| Edit::new(span.after(), format!(" : public {parent}")));
            found
                .add(span, format!("Class '{name}' must inherit UObject or a UObject-derived class"))
                .fix(&format!("Derive it from `{parent}`"), edit.into_iter().collect());
        }
    }
}

use super::{Context, Findings, Rule, Severity};
use rustc_hash::FxHashSet;

pub(super) const RULE: Rule = Rule {
    code: "overloaded-function",
    severity: Severity::Error,
    phrase: Some("conflicts with"),
    what: "Two `UFUNCTION`s of one class have the same name.",
    why: "The engine finds a function by its name alone, ignoring letter case, so it cannot choose \
        between overloads.",
    fix: "Rename one, or leave the macro off all but one.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UFUNCTION()
    void Fire();

    UFUNCTION()
    void Fire(int32 Rounds);
};
",
    repair: ("Fire(int32", "FireBurst(int32"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    let mut seen = FxHashSet::default();
    for method in &cx.methods {
        let (class, name) = (method.owner.record.engine_name(), &method.function.name);
        if !seen.insert((method.owner.id, name.to_ascii_lowercase())) {
            found.add(method.function.span, format!("'{name}' conflicts with 'Function {class}:{name}'"));
        }
    }
}

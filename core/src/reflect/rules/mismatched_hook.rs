use super::{Context, Findings, Rule, Severity};
use crate::syntax::ast::Modifiers;

pub(super) const RULE: Rule = Rule {
    code: "mismatched-hook",
    severity: Severity::Warning,
    phrase: None,
    what: "An actor's `BeginPlay`, `Tick` or `EndPlay` has the wrong number of parameters.",
    why: "A function overrides another only if their parameters are the same. The compiler refuses the \
        word `override` here, and without it the engine would never call the function.",
    fix: "Write `BeginPlay()`, `Tick(float DeltaSeconds)` or `EndPlay(EEndPlayReason::Type Reason)`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    virtual void Tick() override;
};
",
    repair: ("Tick()", "Tick(float DeltaSeconds)"),
    check,
};

const HOOKS: [(&str, usize, &str); 3] = [
    ("BeginPlay", 0, "BeginPlay()"),
    ("Tick", 1, "Tick(float DeltaSeconds)"),
    ("EndPlay", 1, "EndPlay(EEndPlayReason::Type Reason)"),
];

fn check(cx: &Context, found: &mut Findings) {
    let actors = cx.records.iter().filter(|it| cx.registry.derives_from(it.id, "AActor"));
    // Another base may have a function of the same name.
    for actor in actors.filter(|it| it.record.other_bases.is_empty()) {
        for function in actor.record.functions.iter().map(|&id| cx.registry.function(id)) {
            let is_mismatched = |(name, count, _): &&(&str, usize, &str)| {
                **name == *function.name && *count != function.params.len()
            };
            if let Some((_, _, proper)) = HOOKS.iter().find(is_mismatched)
                && function.modifiers.contains(Modifiers::OVERRIDE)
            {
                found.add(function.span, format!("this overrides nothing; the engine calls `{proper}`"));
            }
        }
    }
}

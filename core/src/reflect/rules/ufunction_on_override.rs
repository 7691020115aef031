use super::{Context, Findings, Rule, Severity};
use crate::reflect::Origin;

pub(super) const RULE: Rule = Rule {
    code: "ufunction-on-override",
    severity: Severity::Error,
    phrase: Some("cannot have a UFUNCTION() declaration above it"),
    what: "A function repeats the `UFUNCTION` of one in a parent class.",
    why: "The parent registered the function already, and its thunk makes a virtual call, which \
        reaches the override.",
    fix: "Remove the macro from the override.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintCallable)
    virtual void Fire();
};

UCLASS()
class AMortar : public ATurret
{
    GENERATED_BODY()

public:
    UFUNCTION()
    virtual void Fire() override;
};
",
    repair: ("    UFUNCTION()\n", ""),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for method in &cx.methods {
        let name = &method.function.name;
        // Only parents count: a class may declare an interface's function again.
        let parents = cx.registry.ancestors(method.owner.id).skip(1);
        let mut parents = parents.filter(|&id| cx.registry.record(id).origin == Origin::Source);
        let Some(parent) = parents.find(|&id| cx.registry.own_reflected_function(id, name).is_some()) else {
            continue;
        };
        let message = format!(
            "Override of UFUNCTION '{name}' in parent '{}' cannot have a UFUNCTION() declaration above it; \
             it will use the same parameters as the original declaration",
            cx.registry.record(parent).name
        );
        found
            .add(method.function.span, message)
            .fix("Remove the `UFUNCTION`", vec![cx.remove(method.annotation.span)]);
    }
}

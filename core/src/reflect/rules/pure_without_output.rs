use super::{Context, Findings, Rule, Severity};
use crate::reflect::FunctionFlags;
use crate::syntax::Edit;

pub(super) const RULE: Rule = Rule {
    code: "pure-without-output",
    severity: Severity::Error,
    phrase: Some("BlueprintPure specifier is not allowed"),
    what: "A `BlueprintPure` function returns nothing and has no output parameter.",
    why: "A pure node has no execution pins. It runs when another node needs its result, so without \
        one it could never run.",
    fix: "Return something, or make it `BlueprintCallable`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintPure)
    void Fire();
};
",
    repair: ("BlueprintPure", "BlueprintCallable"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for method in cx.methods.iter().filter(|method| method.flags.contains(FunctionFlags::BLUEPRINT_PURE)) {
        if let Some(pure) = method.annotation.get("BlueprintPure")
            && method.function.reflected.as_ref().is_some_and(|reflected| !reflected.has_outputs())
        {
            let edit = match method.annotation.get("BlueprintCallable") {
                Some(_) => cx.remove_specifier(method.annotation, pure),
                None => Edit::new(pure.span, "BlueprintCallable"),
            };
            let message = "BlueprintPure specifier is not allowed for functions with no return value and no output parameters";
            found.add(method.function.span, message.into()).fix("Make it `BlueprintCallable`", vec![edit]);
        }
    }
}

use super::{Context, Findings, Rule, Severity};
use crate::reflect::FunctionFlags;

pub(super) const RULE: Rule = Rule {
    code: "rpc-reliability",
    severity: Severity::Error,
    phrase: Some("'reliable' or 'unreliable' is required"),
    what: "A `Server`, `Client` or `NetMulticast` function does not say whether it is reliable.",
    why: "A reliable call is resent until it arrives, and an unreliable one may be lost. Neither is a \
        safe default.",
    fix: "Add `Reliable` or `Unreliable`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UFUNCTION(Server)
    void ServerFire();
};
",
    repair: ("(Server)", "(Server, Reliable)"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for method in cx.methods.iter().filter(|method| method.flags.contains(FunctionFlags::NET)) {
        if !method.flags.contains(FunctionFlags::NET_RELIABLE)
            && method.annotation.get("Unreliable").is_none()
        {
            found
                .add(
                    method.function.span,
                    "Replicated function: 'reliable' or 'unreliable' is required".into(),
                )
                .fix("Add `Reliable`", vec![cx.add_specifier(method.annotation, "Reliable")]);
        }
    }
}

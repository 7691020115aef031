use super::{Context, Findings, Rule, Severity};
use crate::reflect::{FunctionFlags, Type};

pub(super) const RULE: Rule = Rule {
    code: "rpc-return-value",
    severity: Severity::Error,
    phrase: Some("Replicated functions can't have return values"),
    what: "A `Server`, `Client` or `NetMulticast` function returns something.",
    why: "The call becomes a message to another machine, and the caller does not wait for an answer.",
    fix: "Return `void`, and send the answer with a second RPC or a replicated property.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UFUNCTION(Server, Reliable)
    bool ServerFire();
};
",
    repair: ("bool", "void"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for method in &cx.methods {
        if method.flags.contains(FunctionFlags::NET) && method.function.returns != Type::Void {
            found.add(method.function.span, "Replicated functions can't have return values".into());
        }
    }
}

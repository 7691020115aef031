use super::{Context, Findings, Rule, Severity};
use crate::reflect::Type;

pub(super) const RULE: Rule = Rule {
    code: "assignable-non-delegate",
    severity: Severity::Error,
    phrase: Some("when it is a multicast delegate"),
    what: "`BlueprintAssignable` or `BlueprintCallable` stands on a property that is not a dynamic \
        multicast delegate.",
    why: "These let Blueprint add itself to a list of listeners, or call them all. Only a multicast \
        delegate has such a list.",
    fix: "Use `BlueprintReadWrite` for a value, or declare the type with \
        `DECLARE_DYNAMIC_MULTICAST_DELEGATE`.",
    example: "
DECLARE_DYNAMIC_DELEGATE(FOnFired);

UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY(BlueprintAssignable)
    FOnFired OnFired;
};
",
    repair: ("DYNAMIC_", "DYNAMIC_MULTICAST_"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for member in cx.members.iter().filter(|member| member.field.property.is_some()) {
        let ty = &member.field.ty;
        if matches!(ty, Type::Delegate(delegate) if delegate.is_multicast) || cx.registry.is_assumed(ty) {
            continue;
        }
        for name in ["BlueprintAssignable", "BlueprintCallable"] {
            if let Some(specifier) = member.annotation.get(name) {
                found
                    .add(
                        member.field.span,
                        format!("'{name}' is only allowed on a property when it is a multicast delegate"),
                    )
                    .fix(
                        &format!("Remove `{name}`"),
                        vec![cx.remove_specifier(member.annotation, specifier)],
                    );
            }
        }
    }
}

use super::{Context, Findings, Rule, Severity};
use crate::reflect::FunctionFlags;

pub(super) const RULE: Rule = Rule {
    code: "event-with-body",
    severity: Severity::Warning,
    phrase: None,
    what: "A Blueprint event has a body in C++.",
    why: "The header tool writes the body of an event, which looks the function up by name. With yours \
        there would be two, and the compiler or the linker refuses that.",
    fix: "Declare the event without a body. For a `BlueprintNativeEvent`, put yours in a function whose \
        name ends in `_Implementation`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintNativeEvent)
    int32 Damage() { return 10; }
};
",
    repair: ("Damage() {", "Damage();\n    int32 Damage_Implementation() {"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for method in cx.methods.iter().filter(|method| method.flags.contains(FunctionFlags::BLUEPRINT_EVENT)) {
        if let Some(definition) = &method.function.definition {
            let message =
                format!("`{}` is an event, so the header tool writes its body", method.function.name);
            found.add(definition.name.span, message);
        }
    }
}

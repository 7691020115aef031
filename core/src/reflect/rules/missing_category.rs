use super::{Context, Findings, Rule, Severity};
use crate::reflect::{FunctionFlags, PropertyFlags};
use crate::syntax::ast::AnnotationKind;

pub(super) const RULE: Rule = Rule {
    code: "missing-category",
    severity: Severity::Error,
    phrase: Some("An explicit Category specifier is required"),
    what: "In an engine module or a packaged plugin (`EngineModule=true`), an exposed property or \
        function has no `Category`.",
    why: "A game's members fall back on their class's name. Code that ships to other people must \
        choose where the editor lists it.",
    fix: "Add a `Category`.",
    example: "
// set: EngineModule=true
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY(EditAnywhere)
    float Range = 900.0f;
};
",
    repair: ("EditAnywhere", "EditAnywhere, Category = \"Turret\""),
    check,
};

/// What keeps a function out of Blueprint's menus.
const UNLISTED: [&str; 4] =
    ["BlueprintInternalUseOnly", "DeprecatedFunction", "BlueprintGetter", "BlueprintSetter"];

fn check(cx: &Context, found: &mut Findings) {
    if !cx.settings.engine_module {
        return;
    }
    let members = (cx.members.iter())
        .filter(|member| member.flags.intersects(PropertyFlags::EDIT | PropertyFlags::BLUEPRINT_VISIBLE))
        .map(|it| {
            (it.owner, it.annotation, it.field.span, "any property exposed to the editor or Blueprints")
        });
    let methods = (cx.methods.iter())
        .filter(|method| method.flags.contains(FunctionFlags::BLUEPRINT_CALLABLE))
        .map(|it| (it.owner, it.annotation, it.function.span, "Blueprint accessible functions"));
    for (owner, annotation, span, what) in members.chain(methods) {
        let has = |name: &str| annotation.specifiers.iter().chain(annotation.meta()).any(|it| it.is(name));
        let is_unlisted = annotation.kind == AnnotationKind::Function && UNLISTED.into_iter().any(has);
        if !has("Category") && !is_unlisted {
            let category = format!("Category = \"{}\"", owner.record.engine_name());
            found
                .add(
                    span,
                    format!("An explicit Category specifier is required for {what} in an Engine module"),
                )
                .fix("Add a `Category`", vec![cx.add_specifier(annotation, &category)]);
        }
    }
}

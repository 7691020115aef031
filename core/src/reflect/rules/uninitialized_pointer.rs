use super::{Context, Findings, Rule, Severity};
use crate::reflect::{Function, PointerKind, RecordKind, Type};
use crate::syntax::Edit;

pub(super) const RULE: Rule = Rule {
    code: "uninitialized-pointer",
    severity: Severity::Warning,
    phrase: None,
    what: "A raw object pointer in a `USTRUCT` has no initialiser, and the default constructor leaves it \
        alone.",
    why: "A UObject's memory is zeroed before its constructor runs, but a struct's is not. Once a copy \
        with a stray value reaches a property, the collector follows it.",
    fix: "Write `= nullptr`, or use `TObjectPtr`, which starts as null.",
    example: "
USTRUCT()
struct FAmmo
{
    GENERATED_BODY()

    UPROPERTY()
    AActor* Shooter;
};
",
    repair: ("Shooter;", "Shooter = nullptr;"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for owner in cx.records.iter().filter(|it| {
        it.record.kind == RecordKind::Struct && !cx.registry.derives_from(it.id, "FTickFunction")
    }) {
        let mut constructors = cx.registry.constructors(owner.id).map(|id| cx.registry.function(id));
        let default = constructors
            .find(|constructor| constructor.params.is_empty() || constructor.default_argument(0).is_some());
        for field in &owner.record.fields {
            let is_bare =
                matches!(field.ty, Type::Object(PointerKind::Raw, _)) && field.initializer().is_none();
            if is_bare && !default.is_some_and(|constructor| may_set(constructor, &field.name)) {
                found
                    .add(
                        field.span,
                        format!("`{}::{}` starts with whatever was in memory", owner.record.name, field.name),
                    )
                    .fix("Add `= nullptr`", vec![Edit::new(field.span.after(), " = nullptr")]);
            }
        }
    }
}

/// A constructor whose body was not given, or that hands the work to another function, gets the benefit
/// of the doubt.
fn may_set(constructor: &Function, name: &str) -> bool {
    constructor.definition.as_ref().is_none_or(|decl| {
        let mut targets = decl.initializers.iter().map(|initializer| &initializer.target.last.name);
        let words = [name, "this", "Reset", "Clear", "Init", "Initialize"];
        targets.any(|target| &**target == name || *target == constructor.name)
            || decl.body.as_ref().is_some_and(|body| words.iter().any(|word| body.mentions(word)))
    })
}

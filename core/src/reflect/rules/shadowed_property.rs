use super::{Context, Findings, Rule, Severity};
use crate::reflect::{Origin, RecordId, Scope, Symbol};
use crate::syntax::Span;

pub(super) const RULE: Rule = Rule {
    code: "shadowed-property",
    severity: Severity::Error,
    phrase: Some("shadowing is not allowed"),
    what: "A property, or a parameter of a `UFUNCTION`, has the name of a property of its class or of a \
        parent.",
    why: "The engine finds a property by name, searching from the function outwards and up through the \
        parents, so one of the two could never be found.",
    fix: "Rename it. Parameters often take the prefix `In` or `New`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY()
    float Range = 900.0f;

    UFUNCTION()
    void SetRange(float Range);
};
",
    repair: ("(float Range)", "(float NewRange)"),
    check,
};

/// Properties of engine classes whose names people reach for.
const ENGINE_PROPERTIES: [(&str, &[&str]); 6] = [
    (
        "AActor",
        &["Owner", "Instigator", "Role", "RemoteRole", "Tags", "RootComponent", "Children", "InputComponent"],
    ),
    ("APawn", &["Controller", "PlayerState"]),
    ("ACharacter", &["Mesh", "CharacterMovement", "CapsuleComponent"]),
    ("AController", &["Pawn", "Character", "PlayerState"]),
    ("APlayerState", &["Score", "PlayerId"]),
    ("UWidget", &["Slot", "Visibility", "Cursor"]),
];

fn check(cx: &Context, found: &mut Findings) {
    let mut report = |span, what: &str, name: &str, place: &str, holder: RecordId| {
        let holder = &cx.registry.record(holder).name;
        let clash = format!("it is already defined in scope '{holder}' (shadowing is not allowed)");
        found.add(span, format!("{what}: '{name}' cannot be defined in '{place}' as {clash}"));
    };
    for member in &cx.members {
        let (owner, name) = (member.owner.record, &member.field.name);
        if let Some(holder) = owner.parent.and_then(|parent| holder(cx, parent, name, member.field.span)) {
            report(member.field.span, "Member variable declaration", name, &owner.name, holder);
        }
    }
    for method in cx.methods.iter().filter(|method| !method.function.is_static()) {
        for param in method.function.decl.iter().flat_map(|decl| &decl.params).flat_map(|param| &param.name) {
            if let Some(holder) = holder(cx, method.owner.id, &param.name, param.span) {
                report(param.span, "Function parameter", &param.name, &method.function.name, holder);
            }
        }
    }
}

/// The record or ancestor that has a property of this name. One that is declared below `place` does not count.
fn holder(cx: &Context, record: RecordId, name: &str, place: Span) -> Option<RecordId> {
    let is_above = |span: Span| span.file != place.file || span < place;
    cx.registry.ancestors(record).find(|&id| match cx.registry.record(id) {
        record if record.origin == Origin::Source => matches!(
            cx.registry.declared(Scope::Record(id), name),
            Some(&Symbol::Field(field)) if cx.registry.field(field).property.is_some() && is_above(cx.registry.field(field).span)
        ),
        engine => {
            ENGINE_PROPERTIES.iter().any(|(class, names)| *class == &*engine.name && names.contains(&name))
                && !cx.has_assumed_ancestor(record)
        }
    })
}

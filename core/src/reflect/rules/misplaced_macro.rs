use super::{Context, Findings, Rule, Severity};
use crate::syntax::Edit;
use crate::syntax::ast::{AnnotationKind as Kind, Guard, Item, Modifiers, Tag};

pub(super) const RULE: Rule = Rule {
    code: "misplaced-macro",
    severity: Severity::Error,
    phrase: None,
    what: "A reflection macro stands above the wrong sort of declaration, such as `UPROPERTY` above a \
        function or a static member.",
    why: "The macro tells the header tool how to read what follows. A property is a place inside each \
        instance, so it can be neither a function nor static.",
    fix: "Use the macro that fits, or remove it.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY()
    int32 GetShots() const;
};
",
    repair: ("UPROPERTY", "UFUNCTION"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for &(item, _, annotation) in
        cx.annotated.iter().filter(|(_, head, _)| !head.guard.contains(Guard::HIDDEN))
    {
        let (name, what, fitting) = match (item, annotation.kind) {
            (Item::Variable(it), Kind::Property) if it.modifiers.contains(Modifiers::STATIC) => {
                (&it.name, "static members", None)
            }
            (Item::Variable(it), _) => (&it.name, "variables", Some(Kind::Property)),
            (Item::Function(it), _) => (&it.name, "functions", Some(Kind::Function)),
            (Item::Enum(it), _) => (&it.name, "enums", Some(Kind::Enum)),
            (Item::Delegate(it), _) => (&it.name, "delegate declarations", Some(Kind::Delegate)),
            (Item::Record(it), Kind::Interface) if it.tag == Tag::Class => continue,
            (Item::Record(it), _) if it.tag == Tag::Class => (&it.name, "classes", Some(Kind::Class)),
            (Item::Record(it), _) => (&it.name, "structs", Some(Kind::Struct)),
            _ => continue,
        };
        if fitting == Some(annotation.kind) {
            continue;
        }
        let written = annotation.kind.macro_name();
        let mut message = format!("`{}` cannot have `{written}`: {what} are not supported by it", name.name);
        if matches!(item, Item::Function(it) if it.returns.is_const && annotation.kind == Kind::Property) {
            message.push_str(
                " (the real tool takes it for a member, and says \"Const properties are not supported\")",
            );
        }
        let finding = found.add(name.span, message);
        match fitting.map(Kind::macro_name) {
            // The specifiers of one macro mean nothing to another.
            Some(fitting) => finding
                .fix(&format!("Use `{fitting}()`"), vec![Edit::new(annotation.span, format!("{fitting}()"))]),
            None => finding.fix(&format!("Remove the `{written}`"), vec![cx.remove(annotation.span)]),
        }
    }
}

use super::{Context, Findings, Rule, Severity};
use crate::syntax::ast::Specifier;

pub(super) const RULE: Rule = Rule {
    code: "conflicting-specifiers",
    severity: Severity::Error,
    phrase: Some("more than one edit/visibility specifier"),
    what: "A property has two of the six `Edit…` and `Visible…` specifiers, or is both \
        `BlueprintReadOnly` and `BlueprintReadWrite`.",
    why: "Each is a complete choice among the same few flags, so two of them contradict each other.",
    fix: "Keep one.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY(EditDefaultsOnly, VisibleAnywhere)
    float Range = 900.0f;
};
",
    repair: (", VisibleAnywhere", ""),
    check,
};

const EDIT: [&str; 6] = [
    "EditAnywhere",
    "EditDefaultsOnly",
    "EditInstanceOnly",
    "VisibleAnywhere",
    "VisibleDefaultsOnly",
    "VisibleInstanceOnly",
];

fn check(cx: &Context, found: &mut Findings) {
    for annotation in cx.members.iter().map(|member| member.annotation) {
        let mut report = |extra: &Specifier, message| {
            let title = format!("Remove `{}`", extra.name.name);
            found.add(extra.span, message).fix(&title, vec![cx.remove_specifier(annotation, extra)]);
        };
        if let Some(extra) =
            annotation.specifiers.iter().filter(|it| EDIT.iter().any(|name| it.is(name))).nth(1)
        {
            let name = &extra.name.name;
            report(
                extra,
                format!("Found more than one edit/visibility specifier ({name}), only one is allowed"),
            );
        }
        if let (Some(extra), Some(_)) =
            (annotation.get("BlueprintReadOnly"), annotation.get("BlueprintReadWrite"))
        {
            report(
                extra,
                "Cannot specify a property as being both BlueprintReadOnly and BlueprintReadWrite".into(),
            );
        }
    }
}

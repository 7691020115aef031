use super::{Context, Findings, Rule, Severity};
use crate::reflect::Access;
use crate::syntax::Edit;

pub(super) const RULE: Rule = Rule {
    code: "private-blueprint-access",
    severity: Severity::Error,
    phrase: Some("should not be used on private members"),
    what: "A private member is `BlueprintReadWrite` or `BlueprintReadOnly`.",
    why: "Blueprint reaches a property by its offset, which would get round `private` without anybody \
        having said so.",
    fix: "Make it protected or public, or add `meta = (AllowPrivateAccess = \"true\")`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

private:
    UPROPERTY(BlueprintReadOnly)
    int32 Shots = 0;
};
",
    repair: ("private:", "protected:"),
    check,
};

const PERMISSION: &str = "AllowPrivateAccess = \"true\"";

fn check(cx: &Context, found: &mut Findings) {
    for member in cx.members.iter().filter(|member| member.field.access == Access::Private) {
        let annotation = member.annotation;
        let Some(name) = ["BlueprintReadWrite", "BlueprintReadOnly"]
            .into_iter()
            .find(|name| annotation.get(name).is_some())
        else {
            continue;
        };
        let edit = match (
            annotation.meta().find(|entry| entry.is("AllowPrivateAccess")),
            annotation.meta().last(),
        ) {
            (Some(entry), _) if entry.text().is_none_or(|value| !value.eq_ignore_ascii_case("false")) => {
                continue;
            }
            (Some(refusal), _) => Edit::new(refusal.span, PERMISSION),
            (None, Some(last)) => Edit::new(last.span.after(), format!(", {PERMISSION}")),
            (None, None) => cx.add_specifier(annotation, &format!("meta = ({PERMISSION})")),
        };
        found
            .add(member.field.span, format!("{name} should not be used on private members"))
            .fix("Allow private access", vec![edit]);
    }
}

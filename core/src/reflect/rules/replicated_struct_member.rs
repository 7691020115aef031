use super::{Context, Findings, Rule, Severity};
use crate::reflect::RecordKind;

pub(super) const RULE: Rule = Rule {
    code: "replicated-struct-member",
    severity: Severity::Error,
    phrase: Some("Struct members cannot be replicated"),
    what: "A member of a `USTRUCT` is `Replicated`.",
    why: "Replication is chosen for the property of the class that holds the struct. All the reflected \
        members inside then travel, but for those marked `NotReplicated`.",
    fix: "Remove the specifier, and put it on the property that holds the struct.",
    example: "
USTRUCT()
struct FAmmo
{
    GENERATED_BODY()

    UPROPERTY(Replicated)
    int32 Count = 0;
};
",
    repair: ("(Replicated)", "()"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for member in cx.members.iter().filter(|member| member.owner.record.kind == RecordKind::Struct) {
        if let Some(specifier) =
            member.annotation.get("Replicated").or(member.annotation.get("ReplicatedUsing"))
        {
            found
                .add(member.field.span, "Struct members cannot be replicated".into())
                .fix("Remove the specifier", vec![cx.remove_specifier(member.annotation, specifier)]);
        }
    }
}

use super::{Context, Findings, Rule, Severity};
use crate::reflect::{ClassFlags, Type};
use crate::syntax::Edit;

pub(super) const RULE: Rule = Rule {
    code: "const-property",
    severity: Severity::Error,
    phrase: Some("Const properties are not supported"),
    what: "A `UPROPERTY` is a `const` value. A pointer to a `const` object is fine.",
    why: "Loading, replication and the editor all write to a property.",
    fix: "Drop the `const`. `VisibleAnywhere` and `BlueprintReadOnly` keep designers from changing it.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    UPROPERTY()
    const float Range = 900.0f;
};
",
    repair: ("const ", ""),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for member in cx.members.iter().filter(|member| member.decl.ty.is_const) {
        let is_pointer = member.field.ty.holds(&|ty| matches!(ty, Type::Object(..)));
        if !is_pointer && !member.owner.record.flags.contains(ClassFlags::CONST) {
            let written = &member.decl.ty;
            let edit = Edit::new(written.span, written.to_string().trim_start_matches("const "));
            found
                .add(member.field.span, "Const properties are not supported".into())
                .fix("Remove `const`", vec![edit]);
        }
    }
}

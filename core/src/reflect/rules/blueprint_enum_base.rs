use super::{Context, Findings, Rule, Severity};
use crate::reflect::{IntKind, Origin};
use crate::syntax::Edit;
use crate::syntax::ast::EnumForm;

pub(super) const RULE: Rule = Rule {
    code: "blueprint-enum-base",
    severity: Severity::Error,
    phrase: Some("Invalid BlueprintType enum base"),
    what: "A `BlueprintType` enum class is based on another type than `uint8`.",
    why: "Blueprint keeps an enum in one byte.",
    fix: "Write `: uint8` after its name.",
    example: "
UENUM(BlueprintType)
enum class EAimMode : int32 { Nearest, Weakest };
",
    repair: ("int32", "uint8"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for (_, entry) in
        cx.registry.enums().filter(|(_, entry)| entry.origin == Origin::Source && entry.is_reflected)
    {
        let is_exposed = matches!(entry.form, EnumForm::Class) && entry.metadata.is_set("BlueprintType");
        // The real tool lets an enum with no written base pass.
        let base = entry.decl.as_ref().and_then(|decl| decl.base.as_ref());
        if let Some(base) = base.filter(|_| is_exposed && entry.underlying != IntKind::U8) {
            let edit = Edit::new(base.span, "uint8");
            found
                .add(entry.span, "Invalid BlueprintType enum base - currently only uint8 supported".into())
                .fix("Base it on `uint8`", vec![edit]);
        }
    }
}

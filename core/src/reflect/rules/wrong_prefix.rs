use super::context::Declared;
use super::{Context, Findings, Rule, Severity};
use crate::reflect::RecordKind;

pub(super) const RULE: Rule = Rule {
    code: "wrong-prefix",
    severity: Severity::Error,
    phrase: Some("has an invalid Unreal prefix"),
    what: "The first letter of a type does not fit what it is: `A` for actors, `U` for other objects, \
        `F` for structs.",
    why: "The engine registers a type without its first letter, and works the letter out again from \
        its ancestry.",
    fix: "Rename the type.",
    example: "
UCLASS()
class UTurret : public AActor
{
    GENERATED_BODY()

public:
    int32 Shots = 0;
};
",
    repair: ("UTurret", "ATurret"),
    check,
};

/// Each fix searches its file, so only the first few findings get one.
const MAX_FIXES: usize = 20;

fn check(cx: &Context, found: &mut Findings) {
    let misnamed = cx.records.iter().filter_map(|it| Some((it.record, wanted_prefix(cx, it)?)));
    for (index, (record, (sort, prefix))) in misnamed.enumerate() {
        let name = &*record.name;
        let stem = name.strip_prefix(['A', 'U', 'F']).filter(|rest| rest.starts_with(char::is_uppercase));
        let wanted = format!("{prefix}{}", stem.unwrap_or(name));
        let edits =
            if index < MAX_FIXES && !name.is_empty() { cx.rename(record.span, &wanted) } else { Vec::new() };
        found
            .add(record.span, format!("{sort} '{name}' has an invalid Unreal prefix, expecting '{wanted}'"))
            .fix(&format!("Rename it to `{wanted}`"), edits);
    }
}

/// The sort of type and the prefix that it lacks.
fn wanted_prefix(cx: &Context, it: &Declared) -> Option<(&'static str, char)> {
    let wanted = match it.record.kind {
        RecordKind::Struct
            if it.record.name.starts_with('T') && it.record.name[1..].starts_with(char::is_uppercase) =>
        {
            return None;
        }
        RecordKind::Struct => ("Struct", 'F'),
        RecordKind::Class if cx.registry.derives_from(it.id, "AActor") => ("Class", 'A'),
        RecordKind::Class if cx.registry.derives_from(it.id, "UObject") => ("Class", 'U'),
        _ => return None,
    };
    (!it.record.name.starts_with(wanted.1)).then_some(wanted)
}

use super::{Context, Findings, Rule, Severity};
use crate::reflect::build::project_root;
use crate::reflect::{Origin, RecordKind};
use rustc_hash::FxHashMap;

pub(super) const RULE: Rule = Rule {
    code: "duplicate-engine-name",
    severity: Severity::Error,
    phrase: Some("shares engine name"),
    what: "Two reflected types have the same name once their prefixes are gone.",
    why: "The engine finds a type by its name without the prefix, ignoring letter case.",
    fix: "Rename one of them.",
    example: "
USTRUCT()
struct FTurret
{
    GENERATED_BODY()

    int32 Count = 0;
};

UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    int32 Shots = 0;
};
",
    repair: ("FTurret", "FTurretState"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    let records = cx.records.iter().map(|it| it.record).filter(|record| record.is_reflected());
    let enums = cx
        .registry
        .enums()
        .map(|(_, entry)| entry)
        .filter(|it| it.origin == Origin::Source && it.is_reflected);
    let types = (records.map(|record| (&*record.name, record.engine_name(), record.span)))
        .chain(enums.map(|entry| (&*entry.name, &*entry.name, entry.span)));
    let mut seen = FxHashMap::default();
    for (name, engine_name, span) in types {
        let key = (module(&cx.sources[span.file.index()].name), engine_name.to_ascii_lowercase());
        if let Some(other) = seen.insert(key, name).or_else(|| engine_class(cx, engine_name)) {
            found.add(span, format!("'{name}' shares engine name '{engine_name}' with '{other}'"));
        }
    }
}

/// The folder of a file's module. Other modules may never be built together with it.
fn module(path: &str) -> &str {
    let root = project_root(path).len();
    let inside = path[root..].strip_prefix("Source").and_then(|rest| rest.get(1..)?.find(['/', '\\']));
    inside.map_or("", |end| &path[..root + "Source/".len() + end])
}

/// The class of this name among those that every game has.
fn engine_class<'a>(cx: &'a Context, engine_name: &str) -> Option<&'a str> {
    ["A", "U"].into_iter().find_map(|prefix| {
        let record = cx.registry.record(cx.registry.find_record(&[prefix, engine_name].concat())?);
        (record.origin == Origin::Runtime && record.kind == RecordKind::Class).then_some(&*record.name)
    })
}

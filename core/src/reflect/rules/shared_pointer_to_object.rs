use super::{Context, Findings, Rule, Severity};
use crate::reflect::build::is_surely_a_class;
use crate::reflect::{Origin, RecordKind, Type};

pub(super) const RULE: Rule = Rule {
    code: "shared-pointer-to-object",
    severity: Severity::Warning,
    phrase: None,
    what: "A `TSharedPtr`, `TSharedRef`, `TWeakPtr` or `TUniquePtr` points at a UObject.",
    why: "The object would have two owners that know nothing of each other. The collector cannot see \
        the pointer and frees the object under it, and the pointer calls `delete` on memory that \
        belongs to the engine.",
    fix: "Use a `UPROPERTY` with `TObjectPtr`, a `TStrongObjectPtr` or a `TWeakObjectPtr`.",
    example: "
UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    TSharedPtr<UDataAsset> Tuning;
};
",
    repair: ("TSharedPtr", "UPROPERTY()\n    TObjectPtr"),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    let registry = cx.registry;
    let fields = cx.records.iter().flat_map(|it| &it.record.fields).map(|field| (&field.ty, field.span));
    let globals =
        registry.globals().filter(|(_, it)| it.origin == Origin::Source).map(|(_, it)| (&it.ty, it.span));
    let functions = registry.functions().filter(|(_, function)| function.origin == Origin::Source);
    let signatures = functions.flat_map(|(_, it)| {
        it.params.iter().map(|param| &param.ty).chain([&it.returns]).map(|ty| (ty, it.span))
    });
    for (ty, span) in fields.chain(globals).chain(signatures) {
        ty.any_part(&mut |part| {
            let is_wrong = matches!(part, Type::Smart(_, target) if is_class(cx, target));
            if is_wrong {
                found.add(
                    span,
                    format!(
                        "`{}` manages a UObject, which belongs to the collector",
                        registry.type_name(part)
                    ),
                );
            }
            is_wrong
        });
    }
}

fn is_class(cx: &Context, ty: &Type) -> bool {
    match ty {
        Type::Record(id) => cx.registry.record(*id).kind == RecordKind::Class,
        Type::Unknown(name) => is_surely_a_class(name) && !name.contains("::"),
        _ => false,
    }
}

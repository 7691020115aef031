use super::{Context, Findings, Rule, Severity};
use crate::syntax::ast::Guard;

pub(super) const RULE: Rule = Rule {
    code: "include-after-generated",
    severity: Severity::Error,
    phrase: Some("should always be the last #include"),
    what: "An `#include` follows the generated header.",
    why: "The generated header sets `CURRENT_FILE_ID`, by which `GENERATED_BODY()` finds its \
        definition. A later include would set it to another file.",
    fix: "Move the include above the generated one.",
    example: r#"
#include "Turret.generated.h"
#include "GameFramework/Actor.h"

UCLASS()
class ATurret : public AActor
{
    GENERATED_BODY()

public:
    int32 Shots = 0;
};
"#,
    repair: (
        "#include \"Turret.generated.h\"\n#include \"GameFramework/Actor.h\"",
        "#include \"GameFramework/Actor.h\"\n#include \"Turret.generated.h\"",
    ),
    check,
};

fn check(cx: &Context, found: &mut Findings) {
    for (_, file) in cx.sources.iter().zip(cx.files).filter(|(source, _)| source.is_header()) {
        let mut includes = file.includes.iter().skip_while(|include| !include.path.ends_with(".generated.h"));
        let Some(generated) = includes.next() else { continue };
        for late in includes.filter(|include| !include.guard.contains(Guard::HIDDEN)) {
            let message = format!(
                "#include found after .generated.h file - the .generated.h file should always be the last \
                 #include in a header, but `{}` follows it",
                late.path
            );
            let edits = vec![cx.insert_line_above(generated.span, cx.text(late.span)), cx.remove(late.span)];
            found.add(late.span, message).fix("Move it above the generated header", edits);
        }
    }
}

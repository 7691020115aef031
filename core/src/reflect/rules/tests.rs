//! Each rule's reference text is run: the example breaks the rule, and both repairs mend it.

use super::{Diagnostic, Rule, Severity, Source};
use crate::reflect::{Settings, reflect};

fn problems(text: &str) -> Vec<Diagnostic> {
    let mut diagnostics = reflect(&[Source::new("Turret.h", text)], &Settings::default()).diagnostics;
    diagnostics.retain(|diagnostic| diagnostic.severity != Severity::Note);
    diagnostics
}

#[test]
fn each_example_breaks_its_rule_and_no_other() {
    for rule in Rule::ALL {
        let found = problems(rule.example());
        assert_eq!(found.iter().map(|it| it.code).collect::<Vec<_>>(), [rule.code]);
        assert_eq!(found[0].severity, rule.severity, "{}", rule.code);
        assert!(found[0].message.contains(rule.phrase.unwrap_or_default()), "{}", found[0].message);
    }
}

#[test]
fn each_repaired_example_is_clean() {
    for rule in Rule::ALL {
        assert_eq!(problems(&rule.repaired_example()), [], "{}", rule.code);
    }
}

#[test]
fn each_offered_fix_leaves_the_example_clean() {
    let mut offered = 0;
    for rule in Rule::ALL {
        for example in [rule.example().to_owned(), rule.example().replace('\n', "\r\n")] {
            let Some(fix) = problems(&example).remove(0).fix else { continue };
            let fixed = fix.apply(&example);
            assert_eq!(problems(&fixed), [], "{}:\n{fixed}", rule.code);
            assert!(!example.contains('\r') || !fixed.replace("\r\n", "").contains('\n'), "{fixed:?}");
            offered += 1;
        }
    }
    assert!(offered >= 2 * 25, "{offered}");
}

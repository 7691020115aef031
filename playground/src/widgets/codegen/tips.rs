//! What pointing at a specifier or a flag word explains.

use maud::{Markup, html};
use reachable_core::session::project::{Flag, FlagWord, Project};
use reachable_core::session::source::FileId;

use crate::ui::prose;

const WORDS: [(FlagWord, &str); 4] = [
    (FlagWord::Property, "Property"),
    (FlagWord::Function, "Function"),
    (FlagWord::Class, "Class"),
    (FlagWord::Struct, "Struct"),
];

/// For `Widget::hover`.
pub(crate) fn specifier_tip(project: &Project, file: FileId, offset: usize) -> Option<Markup> {
    let explanation = project.explain(file, offset as u32)?;
    Some(html! {
        .flag-tip {
            p { strong { (explanation.name) } " " (prose(explanation.about)) }
            (bits(&explanation.flags))
            @if explanation.is_metadata { p.muted { "It sets no flag. It is metadata, which only the editor has." } }
        }
    })
}

/// The `data-tip` of a flag word.
pub(super) fn flags_subject(word: FlagWord, value: u64) -> String {
    let name = WORDS.iter().find(|(known, _)| *known == word).map_or("", |(_, name)| name);
    format!("{name} {value:x}")
}

/// For `Widget::tip`.
pub(crate) fn flags_tip(subject: &str) -> Option<Markup> {
    let (name, value) = subject.split_once(' ')?;
    let (word, _) = WORDS.iter().find(|(_, known)| *known == name)?;
    let flags = word.explain(u64::from_str_radix(value, 16).ok()?);
    Some(html! {
        .flag-tip {
            p { strong { (name) " flags" } @if flags.is_empty() { ": no bit is set." } }
            (bits(&flags))
        }
    })
}

fn bits(flags: &[Flag]) -> Markup {
    html! {
        @for flag in flags {
            .flag-bit {
                span { code { (flag.name) } " " span.muted { "bit " (flag.mask.trailing_zeros()) } }
                span.badge { (flag.reader) }
                span.flag-meaning { (prose(flag.meaning)) }
            }
        }
    }
}

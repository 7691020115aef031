//! Generated lines in colour. They are remembered, since a keystroke changes only a few of hundreds.

use std::cell::RefCell;

use maud::{Markup, html};
use reachable_core::session::project::FlagWord;
use rustc_hash::FxHashMap;

use super::tips::flags_subject;
use crate::ui::coloured;

type Flags = Option<(FlagWord, u64)>;

#[derive(Default)]
pub(super) struct Colours(RefCell<FxHashMap<String, Known>>);

struct Known {
    flags: Flags,
    markup: Markup,
    is_used: bool,
}

impl Colours {
    /// `flags` is what the line's hexadecimal number stands for.
    pub fn of(&self, code: &str, flags: Flags) -> Markup {
        let mut lines = self.0.borrow_mut();
        if let Some(known) = lines.get_mut(code).filter(|known| known.flags == flags) {
            known.is_used = true;
            return known.markup.clone();
        }
        let markup = colour(code, flags);
        lines.insert(code.to_owned(), Known { flags, markup: markup.clone(), is_used: true });
        markup
    }

    /// Keeps the lines that were drawn since the last call.
    pub fn forget_unused(&mut self) {
        self.0.get_mut().retain(|_, known| std::mem::take(&mut known.is_used));
    }
}

fn colour(code: &str, flags: Flags) -> Markup {
    match flags.zip(split_at_hex(code)) {
        Some(((word, bits), [before, hex, after])) => html! {
            (coloured(before))
            button.flag-word data-tip=(flags_subject(word, bits)) { (hex) }
            (coloured(after))
        },
        None => coloured(code),
    }
}

/// Cuts a line before and after its hexadecimal number. A name such as `Grid10x10` holds none.
fn split_at_hex(code: &str) -> Option<[&str; 3]> {
    let (start, _) = code
        .match_indices("0x")
        .find(|&(start, _)| code[..start].ends_with([' ', '(', ')']) || start == 0)?;
    let (before, rest) = code.split_at(start);
    let (hex, after) =
        rest.split_at(rest.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(rest.len()));
    Some([before, hex, after])
}

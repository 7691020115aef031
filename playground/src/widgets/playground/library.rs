//! Opening examples, links and saved work; saving and sharing.

use maud::{Markup, html};
use reachable_core::session::source::Source;
use serde::{Deserialize, Serialize};

use super::example::Example;
use super::{Action, Playground};
use crate::runtime::{Effect, Effects, action};
use crate::stored::link;
use crate::ui::prose;

const EXAMPLE_PREFIX: &str = "example=";
const SAVED_PREFIX: &str = "saved=";

/// What the work on show began as.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Origin {
    Example(usize),
    Link,
    Own,
}

/// A message that stays until the reader's next action.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Playground {
    /// Opens what the address names, or else where the reader left off, or else the first example.
    pub(super) fn arrive(&mut self, fragment: &str) {
        let latest = self.shelf.as_ref().and_then(|shelf| shelf.latest());
        if !self.open_fragment(fragment) && !latest.is_some_and(|slot| self.open_saved(slot)) {
            self.open_example(0);
        }
    }

    /// Says whether the fragment opened something.
    pub(super) fn open_fragment(&mut self, fragment: &str) -> bool {
        if self.shelf.is_none() {
            return false;
        }
        if let Some(name) = fragment.strip_prefix(EXAMPLE_PREFIX) {
            let found = self.examples.iter().position(|example| example.name == name);
            match found {
                Some(index) => self.open_example(index),
                None => self.warn("This link names an example that this edition of the book does not have."),
            }
            return found.is_some();
        }
        match link::from_fragment(fragment) {
            Some(Ok(work)) => {
                self.notice = None;
                self.load(&work, Origin::Link, None);
                return true;
            }
            Some(Err(reason)) => self.warn(reason.sentence("This link")),
            None => {}
        }
        false
    }

    pub(super) fn open_example(&mut self, index: usize) {
        if let Some(work) = self.examples.get(index).map(Example::work) {
            self.load(&work, Origin::Example(index), None);
        }
    }

    fn open_saved(&mut self, slot: u32) -> bool {
        match self.shelf.as_ref().and_then(|shelf| shelf.get(slot)).cloned() {
            Some(Ok(work)) => {
                self.load(&work, Origin::Own, Some(slot));
                return true;
            }
            Some(Err(reason)) => self.warn(reason.sentence("Your saved work") + " It is kept as it is."),
            None => {}
        }
        false
    }

    pub(super) fn open_from_menu(&mut self, choice: &str, effects: &mut Effects) {
        let slot = choice.strip_prefix(SAVED_PREFIX).and_then(|slot| slot.parse().ok());
        if slot.is_some_and(|slot| self.open_saved(slot)) {
            effects.push(Effect::SetFragment { text: String::new() });
            self.keep(false, effects);
        } else if self.open_fragment(choice) {
            effects.push(Effect::SetFragment { text: choice.to_owned() });
        }
    }

    /// Saves the work if the reader has changed it, now or earlier.
    pub(super) fn keep(&mut self, is_changed: bool, effects: &mut Effects) {
        let work = self.current_work();
        if let Some(shelf) = self.shelf.as_mut().filter(|shelf| is_changed || shelf.current.is_some()) {
            shelf.save(work, effects);
        }
    }

    pub(super) fn forget(&mut self, effects: &mut Effects) {
        self.shelf.iter_mut().for_each(|shelf| shelf.forget(effects));
        self.origin = Origin::Own;
        self.inform("The saved copy is deleted. If you change anything here, it is saved again.");
    }

    pub(super) fn share(&mut self, effects: &mut Effects) {
        match link::to_path(&self.current_work()) {
            Ok(path) => {
                effects.push(Effect::CopyLink { path });
                self.inform("Link copied. It holds your files, commands and step, and no server sees them.");
            }
            Err(_) => self.warn("This is more than the 4 MB that a link can hold."),
        }
    }

    pub(super) fn is_untouched_example(&self) -> bool {
        self.example().is_some_and(|example| example.files == self.editor.files())
    }

    pub(super) fn mended_files(&self) -> Option<Vec<Source>> {
        self.example()?.mend(self.editor.files())
    }

    pub(super) fn example(&self) -> Option<&Example> {
        if let Origin::Example(index) = self.origin { self.examples.get(index) } else { None }
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true });
    }

    fn inform(&mut self, text: &str) {
        self.notice = Some(Notice { text: text.to_owned(), is_warning: false });
    }

    /// The sandbox's top bar.
    pub(super) fn library(&self) -> Markup {
        let Some(shelf) = &self.shelf else { return html! {} };
        let unsaved = shelf.current.is_none().then_some(self.origin);
        let on_show = unsaved.and(self.example()).map(|example| &example.name);
        html! {
            .toolbar.playground-library {
                select.field aria-label="Examples and saved work" data-change=(action(&Action::Open)) {
                    @if unsaved == Some(Origin::Link) { option selected { "From a link" } }
                    @if unsaved == Some(Origin::Own) { option selected { "Not saved" } }
                    @if shelf.latest().is_some() {
                        optgroup label="Saved in this browser" {
                            @for (slot, label) in shelf.entries() {
                                option value={ (SAVED_PREFIX) (slot) } selected[shelf.current == Some(slot)] { (label) }
                            }
                        }
                    }
                    @for group in self.examples.chunk_by(|one, next| one.group == next.group) {
                        optgroup label=(group[0].group) {
                            @for example in group {
                                option value={ (EXAMPLE_PREFIX) (example.name) } selected[on_show == Some(&example.name)] { (example.title) }
                            }
                        }
                    }
                }
                p.playground-hint { (prose(self.hint())) }
                .playground-keeping {
                    @if shelf.is_blocked {
                        span.playground-unsaved role="alert" { "This browser will not save. Keep a link instead." }
                    } @else if shelf.current.is_some() {
                        span.muted { "Saved" }
                        button.button.small.quiet data-click=(action(&Action::Forget)) title="Delete the saved copy" { "Delete" }
                    }
                    button.button data-click=(action(&Action::Share)) { "Share" }
                }
            }
        }
    }

    fn hint(&self) -> &str {
        match (self.example(), self.origin) {
            (Some(example), _) => &example.hint,
            (_, Origin::Link) => {
                "This came from a link. Any work of your own is in the menu, as you left it."
            }
            _ => "Type, paste or drop your `.h` and `.cpp` files. Nothing leaves this browser.",
        }
    }
}

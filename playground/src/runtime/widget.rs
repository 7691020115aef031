//! The trait that every widget implements.

use maud::Markup;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Effect, Input, Start};
use crate::stored::work::Work;
use crate::ui::Editor;

pub type Effects = Vec<Effect>;

pub trait Widget: Sized + 'static {
    /// What the reader can do. The view attaches actions to elements with [`action`].
    type Action: DeserializeOwned;

    fn open(start: &Start) -> Result<Self, String>;

    fn act(&mut self, action: Self::Action, input: Input, effects: &mut Effects);

    fn view(&self) -> Markup;

    /// Checks the claims that the chapter makes of this example. A failure stops the book's build.
    fn verify(&self) -> Result<(), String> {
        Ok(())
    }

    /// The session on show. A widget that gives one gets an "Open in playground" button.
    fn work(&self) -> Option<Work> {
        None
    }

    /// What the reader has done, apart from the editor's files. The page keeps it, so that a panic or a
    /// cancelled run loses nothing.
    fn save(&self) -> String {
        String::new()
    }

    /// Takes back what [`Widget::save`] returned. The editor already holds the reader's files.
    fn restore(&mut self, _saved: &str) {}

    fn editor(&mut self) -> Option<&mut Editor> {
        None
    }

    /// A keystroke changed the editor's text.
    fn edited(&mut self, _effects: &mut Effects) {}

    /// Typing has paused: the time for work that is too slow, or too jumpy, for every keystroke.
    fn settled(&mut self, _effects: &mut Effects) {}

    /// The editor's cursor went to another line or file.
    fn cursor_moved(&mut self, _effects: &mut Effects) {}

    /// A tooltip for the text at a byte offset of the editor's current file.
    fn hover(&self, _offset: usize) -> Option<Markup> {
        None
    }

    /// A tooltip for the element whose `data-tip` is `subject`.
    fn tip(&self, _subject: &str) -> Option<Markup> {
        None
    }

    /// The delay in milliseconds until [`Widget::tick`], while something plays or runs.
    fn next_tick(&self) -> Option<u32> {
        None
    }

    fn tick(&mut self, _effects: &mut Effects) {}

    fn resized(&mut self, _width: f32) {}

    /// Another tab or widget changed a stored value.
    fn stored(&mut self, _key: &str, _value: Option<&str>) {}

    /// The browser refused to store a value.
    fn storage_failed(&mut self) {}

    /// The part of the page's address after the `#` changed.
    fn fragment_changed(&mut self, _text: &str, _effects: &mut Effects) {}
}

/// The value of a `data-click`, `data-input`, `data-change`, `data-drag`, `data-zoom` or `data-files`
/// attribute.
pub fn action(action: &impl Serialize) -> String {
    serde_json::to_string(action).expect("actions are plain data")
}

/// The value of a `data-keys` attribute. Keys go by their DOM names, with `Mod+` and `Shift+` in front.
pub fn keys<A: Serialize>(bindings: &[(&str, A)]) -> String {
    let pairs: Vec<(&str, String)> = bindings.iter().map(|(key, bound)| (*key, action(bound))).collect();
    action(&pairs)
}

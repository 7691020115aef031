//! The files that a widget lets the reader edit. On the page, CodeMirror takes the place of the listing.

use maud::{Markup, html};
use reachable_core::session::source::{Diagnostic, LineIndex, Severity, Source};
use serde_json::{Value, json};

use super::coloured_lines;

const MOST_UNDERLINES: usize = 200;

pub struct Editor {
    /// Never empty.
    files: Vec<Source>,
    current: usize,
    /// Counts the times that the widget, and not the reader, changed the text on show.
    revision: u32,
    cursor_line: Option<u32>,
    /// The files past this many can only be read.
    editable: usize,
}

/// What to draw over the text. Lines count from 1, in the current file.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// Of any file; those of the current one are underlined.
    pub diagnostics: &'a [Diagnostic],
    pub lit: &'a [u32],
    /// The editor scrolls to this line whenever it changes.
    pub reveal: Option<u32>,
}

impl Editor {
    pub fn new(files: Vec<Source>) -> Editor {
        let mut editor =
            Editor { files: Vec::new(), current: 0, revision: 0, cursor_line: None, editable: usize::MAX };
        editor.set_files(files);
        editor
    }

    pub fn partly_read_only(files: Vec<Source>, editable: usize) -> Editor {
        Editor { editable, ..Editor::new(files) }
    }

    pub fn files(&self) -> &[Source] {
        &self.files
    }

    /// The index of the file on show.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn text(&self) -> &str {
        &self.files[self.current].text
    }

    /// `None` until the reader puts the cursor in the current file.
    pub fn cursor_line(&self) -> Option<u32> {
        self.cursor_line
    }

    pub fn set_files(&mut self, files: Vec<Source>) {
        self.files = if files.is_empty() { vec![Source::new("Example.h", "")] } else { files };
        for file in &mut self.files {
            // As CodeMirror does, or offsets on the two sides would disagree.
            file.text = file.text.replace("\r\n", "\n").replace('\r', "\n");
        }
        self.current = self.current.min(self.files.len() - 1);
        self.replaced();
    }

    pub fn set_text(&mut self, index: usize, text: String) {
        if let Some(file) = self.files.get_mut(index) {
            file.text = text;
            self.replaced();
        }
    }

    /// Replaces the files, and returns the first file and line that differ.
    pub fn change_files(&mut self, files: Vec<Source>) -> Option<(usize, u32)> {
        let changed = self.files.iter().zip(&files).enumerate().find(|(_, (old, new))| old != new);
        let place = changed.map(|(index, (old, new))| {
            let same = old.text.lines().zip(new.text.lines()).take_while(|(old, new)| old == new).count();
            (index, same as u32 + 1)
        });
        self.set_files(files);
        place
    }

    pub fn show(&mut self, index: usize) {
        if index < self.files.len() && index != self.current {
            self.current = index;
            self.replaced();
        }
    }

    /// Shows the diagnostic's file, and returns its line.
    pub fn go_to(&mut self, diagnostic: &Diagnostic) -> u32 {
        self.show(diagnostic.span.file.index());
        LineIndex::new(self.text()).line(diagnostic.span.start)
    }

    pub fn apply_fix(&mut self, diagnostic: &Diagnostic) {
        let index = diagnostic.span.file.index();
        if let (Some(fix), Some(file)) = (&diagnostic.fix, self.files.get_mut(index)) {
            file.text = fix.apply(&file.text);
            self.current = index;
            self.replaced();
        }
    }

    /// Tabs where there are several files, then the text.
    pub fn view(&self, marks: Marks) -> Markup {
        html! { .editor { .tabs { (self.tabs()) } (self.text_view(marks)) } }
    }

    pub fn tabs(&self) -> Markup {
        html! {
            @if let [only] = self.files.as_slice() {
                span.tab.only { (only.name) (self.note(0)) }
            } @else {
                @for (index, file) in self.files.iter().enumerate() {
                    button.tab data-show-file=(index) aria-pressed=(index == self.current) {
                        (file.name)
                        (self.note(index))
                    }
                }
            }
        }
    }

    fn note(&self, index: usize) -> Markup {
        html! { @if index >= self.editable { span.tab-note { "\u{a0}read-only" } } }
    }

    pub fn text_view(&self, marks: Marks) -> Markup {
        html! {
            .editor-text data-key="editor" data-editor=(self.marks_json(marks)) {
                // In a worker the page already has an editor here, or the listing of the first state.
                @if cfg!(not(target_arch = "wasm32")) { (self.listing(marks)) }
            }
        }
    }

    fn listing(&self, marks: Marks) -> Markup {
        html! {
            .listing.numbered tabindex="0" role="group" aria-label=(self.files[self.current].name) {
                @for (line, number) in coloured_lines(self.text()).into_iter().zip(1..) {
                    .line.lit[marks.lit.contains(&number)] { (line) }
                }
            }
        }
    }

    fn marks_json(&self, marks: Marks) -> String {
        let in_this_file = marks.diagnostics.iter().filter(|found| found.span.file.index() == self.current);
        let serious = in_this_file.filter(|found| found.severity != Severity::Note);
        let problems: Vec<Value> = serious.take(MOST_UNDERLINES).map(|found| self.underline(found)).collect();
        let marks = json!({
            "name": self.files[self.current].name,
            "revision": self.revision,
            "readOnly": self.current >= self.editable,
            "problems": problems,
            "lit": marks.lit,
            "reveal": marks.reveal,
        });
        marks.to_string()
    }

    fn underline(&self, diagnostic: &Diagnostic) -> Value {
        json!({
            "from": self.utf16_offset(diagnostic.span.start),
            "to": self.utf16_offset(diagnostic.span.end),
            "severity": diagnostic.severity.name(),
            "message": diagnostic.message,
        })
    }

    fn replaced(&mut self) {
        self.revision += 1;
        self.cursor_line = None;
    }

    fn utf16_offset(&self, byte: u32) -> usize {
        let text = self.text();
        text[..text.floor_char_boundary(byte as usize)].encode_utf16().count()
    }

    pub(crate) fn byte_offset(&self, utf16: usize) -> usize {
        let mut units = 0;
        let past = self.text().char_indices().find(|(_, letter)| {
            units += letter.len_utf16();
            units > utf16
        });
        past.map_or(self.text().len(), |(byte, _)| byte)
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// Takes the reader's text, unless it was typed over a text that has since been replaced.
    pub(crate) fn typed(&mut self, revision: u32, text: String) -> bool {
        let current = revision == self.revision;
        if current {
            self.files[self.current].text = text;
        }
        current
    }

    pub(crate) fn cursor_went_to(&mut self, line: u32) {
        self.cursor_line = Some(line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editor(text: &str) -> Editor {
        Editor::new(vec![Source::new("A.h", text), Source::new("B.h", "")])
    }

    #[test]
    fn offsets_convert_between_bytes_and_utf16() {
        let editor = editor("é😀x");
        assert_eq!([0, 2, 6, 99].map(|byte| editor.utf16_offset(byte)), [0, 1, 3, 4]);
        assert_eq!([0, 1, 3, 99].map(|unit| editor.byte_offset(unit)), [0, 2, 6, 7]);
    }

    #[test]
    fn windows_line_ends_become_newlines() {
        assert_eq!(editor("a\r\nb").text(), "a\nb");
    }

    #[test]
    fn an_edit_to_another_file_does_not_land_in_this_one() {
        let mut editor = editor("a");
        let revision = editor.revision();
        editor.show(1);
        assert!(!editor.typed(revision, "ab".into()));
        assert_eq!(editor.text(), "");
    }
}

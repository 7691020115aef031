//! Generated code as plain data, with the map between its lines and those of the source.

use std::ops::RangeInclusive;

use crate::reflect::specifiers::FlagWord;

/// What the header tool writes for one header.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// `X.generated.h`
    pub header: GeneratedFile,
    /// `X.gen.cpp`
    pub source: GeneratedFile,
    /// The declarations of the header, reflected or not.
    pub subjects: Vec<Subject>,
    /// Whether the header reflects nothing. The real tool writes no files for such a header.
    pub is_empty: bool,
}

impl Generated {
    /// The innermost declaration that covers a line of the header.
    pub fn subject_at(&self, line: u32) -> Option<&Subject> {
        let covering = self.subjects.iter().filter(|subject| subject.lines.contains(&line));
        covering.min_by_key(|subject| subject.lines.end() - subject.lines.start())
    }
}

/// One generated file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GeneratedFile {
    /// Such as `Turret.gen.cpp`.
    pub name: String,
    /// Its lines, in order.
    pub lines: Vec<Line>,
}

impl GeneratedFile {
    /// The whole file.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

/// One line of generated code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// As it stands in the file, without its line break.
    pub text: String,
    pub(super) brief: Option<String>,
    pub(super) gist: Option<String>,
    /// The section that it is in.
    pub section: &'static Section,
    /// The line of the header that caused it: [`Generated::subject_at`] gives the whole declaration.
    pub origin: Option<u32>,
    /// The flag word that it spells in hexadecimal.
    pub flags: Option<(FlagWord, u64)>,
    /// Whether it tells something about the header. Any other line is boilerplate.
    pub is_essential: bool,
    /// Whether there is nothing on it.
    pub is_blank: bool,
    /// Whether a packaged game leaves it out: metadata, editor-only members, and the `#if`s around them.
    pub is_editor_only: bool,
}

impl Line {
    /// The line for reading: without namespaces and casts, and with `…` for arguments that never vary.
    pub fn brief(&self) -> &str {
        self.brief.as_deref().unwrap_or(&self.text)
    }

    /// What to show while the boilerplate is folded. The first line of a table may sum up all of it.
    pub fn gist(&self) -> &str {
        self.gist.as_deref().unwrap_or(self.brief())
    }
}

/// A kind of passage in generated code.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// Two or three words.
    pub title: &'static str,
    /// What it is for, with code in backticks.
    pub purpose: &'static str,
}

/// A declaration in the header.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject {
    /// What it declares.
    pub name: String,
    /// Its lines, with its macro. For a class, up to the opening brace.
    pub lines: RangeInclusive<u32>,
    /// What the header tool makes of it: a sentence that continues the name.
    pub summary: &'static str,
}

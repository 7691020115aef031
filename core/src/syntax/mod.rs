//! One lexer and one parser, for headers and bodies. Any text gives a tree plus diagnostics.

pub(crate) mod ast;
mod body;
mod diagnostic;
mod source;

pub use diagnostic::{Diagnostic, Edit, Fix, Severity};
pub use source::{FileId, LineIndex, Source, Span};

/// The largest source that is read, in bytes.
pub const MAX_SOURCE_BYTES: usize = 2 * 1024 * 1024;

/// How deep expressions, statements, types and calls may nest.
pub(crate) const MAX_DEPTH: usize = 1500;

pub(crate) fn parse(_file: FileId, _text: &str) -> ast::File {
    todo!()
}

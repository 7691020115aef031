//! Source files, positions in them, and messages about them.

pub use crate::syntax::{Diagnostic, Edit, FileId, Fix, LineIndex, MAX_SOURCE_BYTES, Severity, Source, Span};

//! From sources to the registry.

use super::{Registry, Settings};
use crate::syntax::{Diagnostic, Source, ast};

/// All that the header tool makes of a set of sources.
#[derive(Debug)]
pub(crate) struct Reflection {
    pub registry: Registry,
    /// The given settings, changed by the sources' `// set:` lines.
    pub settings: Settings,
    /// One for each source.
    pub files: Vec<ast::File>,
    /// Of the parser, the rules and the lints, in the order of files and lines.
    pub diagnostics: Vec<Diagnostic>,
}

/// Runs the header tool. The order of the sources does not matter.
pub(crate) fn reflect(_sources: &[Source], _settings: &Settings) -> Reflection {
    todo!()
}

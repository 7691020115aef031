//! Source files and the diagnostics that point into them.

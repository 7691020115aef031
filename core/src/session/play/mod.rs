//! Sessions: sources, settings and commands in; graphs, steps and verdicts out.

mod command;
mod path;

pub use command::{Command, TextError};
pub use path::{FieldPath, ObjectRef};

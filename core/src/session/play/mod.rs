//! Sessions: sources, settings and commands in; graphs, steps and verdicts out.
//!
//! | Files | Job |
//! |---|---|
//! | `command`, `claim`, `path` | The text forms |
//! | `session`, `perform`, `check` | Running commands and checking claims |
//! | `roster`, `place` | From a name to an object, and from a path to a slot |
//! | `graph`, `pointer`, `why`, `record` | The plain data that views draw and scrub |
//! | `historian`, `census`, `fields`, `narrator`, `obituary` | Making that data from the engine |

mod census;
mod check;
mod claim;
mod command;
mod fields;
mod graph;
mod historian;
mod narrator;
mod obituary;
mod path;
mod perform;
mod place;
mod pointer;
mod record;
mod roster;
mod session;
#[cfg(test)]
mod tests;
mod why;

pub use claim::{Claim, Line};
pub use command::{Command, TextError};
pub use graph::{Entry, Graph, Mark, Memory, Node, NodeId, NodeKind, Phase, Stage, Status};
pub(crate) use narrator::plural;
pub use path::{FieldPath, ObjectRef};
pub(crate) use perform::Refusal;
pub use pointer::{EdgeKind, Field, FieldRef, PointerState, Tests};
pub use record::{Cursor, Record, Step, StepKind};
pub use session::{MAX_COMMANDS, Session};
pub use why::Why;

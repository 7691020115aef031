//! A session as plain data, for share links and for the playground's saved work.

use reachable_core::session::play::Command;
use reachable_core::session::source::Source;
use serde::{Deserialize, Serialize};

use super::{Unreadable, from_versioned_json};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Work {
    version: u32,
    pub sources: Vec<Source>,
    /// Each is `NAME=VALUE`.
    pub settings: Vec<String>,
    pub commands: Vec<Command>,
    /// The pane on show.
    #[serde(default)]
    pub pane: Option<String>,
    /// The step on show in that pane. `None` is the end.
    #[serde(default)]
    pub step: Option<usize>,
}

impl Work {
    pub fn new(sources: Vec<Source>, settings: Vec<String>, commands: Vec<Command>) -> Work {
        Work { version: VERSION, sources, settings, commands, pane: None, step: None }
    }

    pub fn from_json(json: &str) -> Result<Work, Unreadable> {
        from_versioned_json(json, VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("work is plain data")
    }
}

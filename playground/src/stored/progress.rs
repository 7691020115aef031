//! What the reader has done of each exercise. Each has a key of its own, so that two tabs on two
//! exercises cannot overwrite each other, and an edition that drops an exercise keeps its draft.

use std::collections::BTreeMap;

use reachable_core::exercise::Answer;
use serde::{Deserialize, Serialize};

use super::{Unreadable, from_versioned_json};

const VERSION: u32 = 1;
const KEY_PREFIX: &str = "exercise.";
const EXPORT_FORMAT: &str = "reachable-progress";

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Attempt {
    version: u32,
    /// Stays set when the reader plays on with a solved exercise.
    pub solved: bool,
    /// 1 and 2 are the hints; 3 is the solution.
    pub help_seen: usize,
    /// `None` while the answer is the starter, so that a new edition's starter shows.
    pub draft: Option<Answer>,
}

impl Default for Attempt {
    fn default() -> Attempt {
        Attempt { version: VERSION, solved: false, help_seen: 0, draft: None }
    }
}

impl Attempt {
    pub fn from_json(json: &str) -> Result<Attempt, Unreadable> {
        from_versioned_json(json, VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an attempt is plain data")
    }
}

pub fn key(exercise: &str) -> String {
    format!("{KEY_PREFIX}{exercise}")
}

pub fn exercise_of(key: &str) -> Option<&str> {
    key.strip_prefix(KEY_PREFIX)
}

#[derive(Deserialize, Serialize)]
struct Export {
    format: String,
    version: u32,
    exercises: BTreeMap<String, Attempt>,
}

pub fn export(exercises: BTreeMap<String, Attempt>) -> String {
    let export = Export { format: EXPORT_FORMAT.to_owned(), version: VERSION, exercises };
    serde_json::to_string(&export).expect("progress is plain data")
}

/// All of the file's attempts, or none.
pub fn import(json: &str) -> Result<BTreeMap<String, Attempt>, Unreadable> {
    let export: Export = from_versioned_json(json, VERSION)?;
    if export.format != EXPORT_FORMAT {
        return Err(Unreadable::Damaged);
    }
    if export.exercises.values().any(|attempt| attempt.version > VERSION) {
        return Err(Unreadable::Newer);
    }
    Ok(export.exercises)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ATTEMPT_V1: &str = include_str!("../../../tests/stored/attempt-v1.json");
    const EXPORT_V1: &str = include_str!("../../../tests/stored/progress-v1.json");

    #[test]
    fn a_version_1_attempt_opens_whole() {
        assert_eq!(Attempt::from_json(ATTEMPT_V1).unwrap().to_json(), ATTEMPT_V1.trim());
    }

    #[test]
    fn a_version_1_export_opens_whole() {
        assert_eq!(export(import(EXPORT_V1).unwrap()), EXPORT_V1.trim());
    }

    #[test]
    fn an_export_that_is_damaged_or_newer_gives_nothing() {
        let refusal = |old, new| import(&EXPORT_V1.replacen(old, new, 1)).unwrap_err();
        assert_eq!(refusal("reachable-progress", "other"), Unreadable::Damaged);
        assert_eq!(refusal("false", "0"), Unreadable::Damaged);
        assert_eq!(refusal(r#""version":1"#, r#""version":2"#), Unreadable::Newer);
        assert_eq!(refusal(r#"{"version":1"#, r#"{"version":2"#), Unreadable::Newer);
    }
}

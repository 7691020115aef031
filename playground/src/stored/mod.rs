//! What readers keep: links, saved work and progress. Each format carries a version, and every version
//! ever released must still open. `tests/stored` holds a fixture of each.

pub mod link;
pub mod progress;
pub mod work;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why stored data did not open. Such data is never overwritten without the reader's say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooLarge,
}

impl Unreadable {
    /// A sentence about `subject`, such as "This link".
    pub fn sentence(self, subject: &str) -> String {
        let cause = match self {
            Unreadable::Damaged => "is damaged or was cut short",
            Unreadable::Newer => "comes from a newer edition of the book",
            Unreadable::TooLarge => "holds more than the limit of 4 MB",
        };
        format!("{subject} {cause}, so it was not opened.")
    }
}

/// Reads the version first, since a newer format may differ in anything else.
fn from_versioned_json<T: DeserializeOwned>(json: &str, current: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(json).map_err(|_| Unreadable::Damaged)?;
    if version > current {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
}

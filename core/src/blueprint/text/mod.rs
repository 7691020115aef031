//! The text form of a Blueprint, which authors write and share links keep.
//!
//! It is the only stored form, so a construct may be added here but none may change its meaning.

mod cursor;
mod read;
mod write;

pub(crate) use cursor::is_name;
pub(crate) use read::{read, read_node_kind};
pub(crate) use write::write;

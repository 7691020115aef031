//! Pieces that several widgets share.

mod editor;
mod listing;
mod problems;
mod prose;

pub use editor::{Editor, Marks};
pub use listing::{coloured, coloured_lines};
pub use problems::problems;
pub use prose::prose;

//! Pieces that several widgets share.

mod editor;
mod listing;
mod notice;
mod number;
mod problems;
mod prose;

pub use editor::{Editor, Marks};
pub use listing::{coloured, coloured_lines};
pub use notice::{STORAGE_FAILED, notice};
pub use number::thousands;
pub use problems::problems;
pub use prose::{paragraphs, prose};

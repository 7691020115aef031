//! One module for each kind of widget.

mod archive;
mod details;
mod workbench;

use crate::runtime::{Instance, Start};

pub(crate) fn open(start: &Start) -> Result<Instance, String> {
    match start.spec.kind.as_str() {
        "archive" => Instance::of::<archive::Archive>(start),
        "details" => Instance::of::<details::Details>(start),
        kind => Err(format!("there is no widget of kind `{kind}`")),
    }
}

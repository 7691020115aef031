//! One module for each kind of widget.

use crate::runtime::{Instance, Start};

pub(crate) fn open(start: &Start) -> Result<Instance, String> {
    match start.spec.kind.as_str() {
        kind => Err(format!("there is no widget of kind `{kind}`")),
    }
}

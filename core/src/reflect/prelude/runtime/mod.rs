//! The engine types that the model runs. Each is declared here and nowhere else.

pub(super) const HEADERS: &[(&str, &str)] =
    &[("Object.h", include_str!("Object.h")), ("Framework.h", include_str!("Framework.h"))];

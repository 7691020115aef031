//! The engine types that the model runs. Each is declared here and nowhere else.

pub(super) const HEADERS: &[(&str, &str)] = &[
    ("Object.h", include_str!("Object.h")),
    ("Timers.h", include_str!("Timers.h")),
    ("Actor.h", include_str!("Actor.h")),
    ("Component.h", include_str!("Component.h")),
    ("World.h", include_str!("World.h")),
    ("Framework.h", include_str!("Framework.h")),
    ("Library.h", include_str!("Library.h")),
    ("Kismet.h", include_str!("Kismet.h")),
    ("Network.h", include_str!("Network.h")),
];

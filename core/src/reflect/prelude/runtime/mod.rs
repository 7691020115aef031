//! The engine types that the model runs: the value types of `library`, then the classes in this folder.

pub(super) const HEADERS: &[(&str, &str)] = &[
    ("Algorithms.h", include_str!("../library/Algorithms.h")),
    ("Array.h", include_str!("../library/Array.h")),
    ("Keyed.h", include_str!("../library/Keyed.h")),
    ("Strings.h", include_str!("../library/Strings.h")),
    ("Math.h", include_str!("../library/Math.h")),
    ("Vectors.h", include_str!("../library/Vectors.h")),
    ("Pointers.h", include_str!("../library/Pointers.h")),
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

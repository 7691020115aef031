//! Running the reader's code on the engine model, and explaining what stopped it.

use std::rc::Rc;

use crate::reflect::{Registry, Settings};
use crate::script::{self, Interpreter};
use crate::world::Engine;
pub use crate::world::{FaultKind, Phase};

/// An engine with the interpreter and the engine's API wired in, ready to [`start`](Engine::start).
pub(crate) fn new_engine(registry: Registry, settings: Settings) -> Engine {
    let mut engine = Engine::new(registry, settings, Rc::new(Interpreter::default()));
    script::engine::bind(&mut engine);
    engine
}

//! What the worker calls. Messages are JSON both ways; `theme/runtime/protocol.ts` mirrors them.

use wasm_bindgen::prelude::*;

use crate::runtime::{Instance, Start};

#[wasm_bindgen]
pub struct HostedWidget(Instance);

#[wasm_bindgen]
impl HostedWidget {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str) -> Result<HostedWidget, JsError> {
        console_error_panic_hook::set_once();
        let start: Start = serde_json::from_str(start)?;
        Instance::open(&start).map(HostedWidget).map_err(|message| JsError::new(&message))
    }

    /// Handles one event and returns the frame to show.
    pub fn handle(&mut self, event: &str) -> Result<String, JsError> {
        let event = serde_json::from_str(event).expect("the page sends only known events");
        Ok(serde_json::to_string(&self.0.handle(event))?)
    }
}

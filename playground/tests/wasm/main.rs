//! What must hold in a real browser. `./x test` runs these in Chromium.

#![cfg(target_arch = "wasm32")]

mod exercises;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

use std::collections::BTreeMap;

use reachable_core::exercise::Exercise;
use wasm_bindgen_test::wasm_bindgen_test;

/// Written by `./x test` from the chapters' folders.
const ALL: &str = include_str!("../../../target/exercises.json");

#[wasm_bindgen_test]
fn starters_and_wrong_answers_fail_and_solutions_pass() {
    let exercises: BTreeMap<String, Exercise> = serde_json::from_str(ALL).unwrap();
    assert!(!exercises.is_empty());
    let faults = exercises.iter().flat_map(|(id, exercise)| {
        exercise.prove().into_iter().filter_map(move |finding| Some(format!("{id}: {}", finding.err()?)))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

use serde_json::json;

use crate::runtime::{Effect, Event, Input, Start};
use crate::stored::link;
use crate::widgets::reader::{Reader, block};

const LANTERN: &str = include_str!("../../../../src/framework/Lantern.cpp");
const TURRET: &str = include_str!("../../../../src/framework/Turret.cpp");

fn frame(code: &str, script: &str, start: &str) -> Start {
    block("frame", &[("Example.cpp", code)], json!({ "script": script, "start": start }))
}

fn lantern(start: &str) -> Reader {
    Reader::open(&frame(LANTERN, "spawn ALantern as Lantern\nwait 2\nstop", start))
}

fn crashed_turret() -> Reader {
    Reader::open(&frame(TURRET, "spawn ATurret as Turret\nwait 70", "The run stops"))
}

#[test]
fn a_step_back_undoes_a_step_forwards() {
    let mut reader = lantern("calls your `ALantern::BeginPlay`");
    let before = reader.html();
    reader.press("Step");
    assert_ne!(reader.html(), before);
    reader.press("Back");
    assert_eq!(reader.html(), before);
}

#[test]
fn the_stack_tells_the_engine_from_the_reader_and_the_log_is_that_of_the_step() {
    let reader = lantern("writes “Oil: 99”");
    reader.sees("The engine's loop, engine, ");
    reader.sees("ALantern::Tick, yours, Lantern");
    reader.does_not_see("Oil: 98");
}

#[test]
fn a_skipped_frame_opens_in_detail() {
    let mut reader = lantern("frames pass");
    reader.give(r#"type="number""#, "data-change", Input::Value("50".into()));
    reader.sees("Frame 50 begins");
}

#[test]
fn play_runs_to_the_end_and_stops() {
    let mut reader = lantern("The game stops");
    reader.press("Play");
    let ticks = (0..100).take_while(|_| reader.instance.handle(Event::Tick).next_tick.is_some()).count();
    assert!((1..100).contains(&ticks), "{ticks}");
    reader.sees("120Out");
}

#[test]
fn a_crash_is_explained_until_it_is_fixed() {
    let mut reader = crashed_turret();
    reader.sees("was used after it had been freed");
    reader.sees("Put UPROPERTY() above Solver");
    reader.replace("\tTObjectPtr<UAimSolver>", "\tUPROPERTY() TObjectPtr<UAimSolver>");
    reader.does_not_see("freed");
    reader.press("Restore example");
    reader.sees("was used after it had been freed");
}

#[test]
fn code_with_an_error_leaves_the_last_timeline_in_place() {
    let mut reader = lantern("writes “Lit”");
    reader.replace("GENERATED_BODY()", "int32 (;");
    reader.sees("the last code that had no errors");
    reader.sees("writes “Lit”");
}

#[test]
fn a_new_worker_carries_on_at_the_same_step() {
    let start = frame(LANTERN, "spawn ALantern\ntick", "writes “Lit”");
    let mut reader = Reader::open(&start);
    reader.replace("\"Lit\"", "\"Burning\"");
    Reader::open(&Start { snapshot: reader.snapshot, ..start }).sees("writes “Burning”");
}

#[test]
fn a_page_that_does_not_own_up_to_its_crash_fails_the_build() {
    assert!(crashed_turret().instance.verify().unwrap_err().contains("no fault"));
}

#[test]
fn the_playground_opens_with_the_same_code_commands_and_step() {
    let mut reader = lantern("The program starts");
    reader.press("Step");
    reader.press("Open in playground");
    let [Effect::Open { path }] = reader.effects.as_slice() else { panic!("{:?}", reader.effects) };
    let work = link::from_fragment(path.strip_prefix("playground.html#").unwrap()).unwrap().unwrap();
    assert_eq!((work.sources[0].text.as_str(), work.commands.len()), (LANTERN, 3));
    assert_eq!((work.pane.as_deref(), work.step), (Some("timeline"), Some(1)));
}

//! The header tool beside tree-sitter-cpp, which only parses, on the same headers.
//!
//! The headers are renamed copies of `tests/bench/Keep.h`, or those in the folder that `HEADERS` names.

use std::fs;
use std::path::{Path, PathBuf};

use reachable_core::session::project::{Project, Settings};
use reachable_core::session::source::Source;

use crate::{Figures, alone, median, rounded, time};

const HEADER: &str = include_str!("../../tests/bench/Keep.h");
const COPIES: usize = 500;
const RUNS: usize = 9;

pub fn measure(figures: &mut Figures) {
    let sources = std::env::var_os("HEADERS").map_or_else(|| copies(COPIES), |folder| read(folder.as_ref()));
    let megabytes = sources.iter().map(|source| source.text.len()).sum::<usize>() as f64 / 1e6;
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).expect("the grammar fits the library");
    let mut parse_all = || time(|| sources.iter().filter_map(|it| parser.parse(&it.text, None)).count());

    // In turns, so that a busy moment of the machine slows both.
    let (ours, theirs): (Vec<f64>, Vec<f64>) = (0..RUNS).map(|_| (reflect(&sources), parse_all())).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    let mut record = |name: &str, value| figures.insert(name.into(), rounded(value));
    record("header_tool_mb_per_s", megabytes / ours * 1000.0);
    record("tree_sitter_mb_per_s", megabytes / theirs * 1000.0);
    record("header_tool_times_tree_sitter", theirs / ours);
    record("header_tool_time_at_ten_times_the_files", growth("files", COPIES));
    record("header_tool_time_at_ten_times_one_file", growth("one_file", COPIES / 10));
}

/// Lexing, parsing, reflection and every rule, and freeing the result.
fn reflect(sources: &[Source]) -> f64 {
    let sources = sources.to_vec();
    time(|| Project::new(sources, &Settings::default()).diagnostics().len())
}

fn growth(probe: &str, count: usize) -> f64 {
    let at = |count: usize| alone(probe, &count.to_string());
    median((0..RUNS).map(|_| at(10 * count) / at(count)).collect())
}

pub fn time_files(count: &str) -> Option<f64> {
    Some(reflect_first(&copies(count.parse().ok()?)))
}

pub fn time_one_file(count: &str) -> Option<f64> {
    Some(reflect_first(&joined(count.parse().ok()?)))
}

/// Leaves out reading the engine's types, which a process does once and which would flatter the ratio.
fn reflect_first(sources: &[Source]) -> f64 {
    reflect(&copies(1));
    reflect(sources)
}

fn copies(count: usize) -> Vec<Source> {
    let copy = |name: String| Source::new(format!("{name}.h"), HEADER.replace("Keep", &name));
    (0..count).map(|number| copy(format!("Keep{number}"))).collect()
}

/// The copies as one file, where the rules about includes do not apply.
fn joined(count: usize) -> [Source; 1] {
    [Source::new("Keep.cpp", copies(count).into_iter().map(|source| source.text).collect::<String>())]
}

fn read(folder: &Path) -> Vec<Source> {
    let paths = ignore::Walk::new(folder).map(|entry| entry.expect("HEADERS names a folder").into_path());
    let source = |path: PathBuf| {
        let bytes = fs::read(&path).expect("the header can be read");
        Source::new(path.to_string_lossy(), String::from_utf8_lossy(&bytes))
    };
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "h")).map(source).collect()
}

//! The hints, one at a time, and then the solution with its reasoning.

use maud::{Markup, html};
use reachable_core::exercise::{Exercise, Kind};
use reachable_core::session::source::Source;

use crate::ui::{coloured_lines, paragraphs, prose};

/// The label of the button that gives more help, while there is more.
pub fn next(exercise: &Exercise, seen: usize) -> Option<&'static str> {
    match seen {
        _ if seen > exercise.hints.len() => None,
        _ if seen == exercise.hints.len() => Some("Show the solution"),
        0 => Some("Hint"),
        _ => Some("Another hint"),
    }
}

/// A reader who has passed gets the reasoning too.
pub fn view(exercise: &Exercise, seen: usize, has_passed: bool) -> Markup {
    let shows_solution = seen > exercise.hints.len();
    html! {
        .exercise-help aria-live="polite" {
            @for (number, hint) in (1..).zip(exercise.hints.iter().take(seen)) {
                section { .eyebrow { "Hint " (number) } p { (prose(hint)) } }
            }
            @if shows_solution { section { .eyebrow { "A solution" } div { (solution(exercise)) } } }
            @if shows_solution || has_passed {
                section { .eyebrow { "Why" } div { (paragraphs(&exercise.reasoning)) } }
            }
        }
    }
}

fn solution(exercise: &Exercise) -> Markup {
    let answer = exercise.solution();
    html! {
        @match exercise.kind {
            Kind::Order => ol { @for line in &answer.picks { li { code { (line) } } } },
            Kind::Survivors => p { "These are left: " (answer.picks.join(", ")) "." },
            Kind::Choice => ul { @for statement in &answer.picks { li { (prose(statement)) } } },
            Kind::Graph => ol { @for command in &answer.commands { li { code { (command) } } } },
            Kind::Blueprint => p { "Press “Try the solution” to see its graph." },
            _ => @for (solved, starter) in answer.sources.iter().zip(&exercise.files) {
                @if solved != starter { (listing(solved, starter)) }
            },
        }
    }
}

/// The solved file, with its new lines lit.
fn listing(solved: &Source, starter: &Source) -> Markup {
    let mut old: Vec<&str> = starter.text.lines().collect();
    let mut is_new = |line: &str| {
        let is_worded = line.contains(char::is_alphanumeric);
        old.iter().position(|old| *old == line).map(|at| old.remove(at)).is_none() && is_worded
    };
    html! {
        .listing.numbered.exercise-solution tabindex="0" role="group" aria-label={ (solved.name) ", solved" } {
            @for (line, markup) in solved.text.lines().zip(coloured_lines(&solved.text)) {
                .line.lit[is_new(line)] { (markup) }
            }
        }
    }
}

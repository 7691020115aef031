//! The hints, one at a time, and then the solution with its reasoning.

use diff::Result::{Both, Left, Right};
use maud::{Markup, html};
use reachable_core::exercise::{Exercise, Kind};
use reachable_core::session::source::Source;

use crate::ui::{coloured, paragraphs, prose};

const CONTEXT_LINES: usize = 3;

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
                @if solved != starter { (changes(starter, solved)) }
            },
        }
    }
}

/// The changed lines, and those near them.
fn changes(starter: &Source, solved: &Source) -> Markup {
    let lines = diff::lines(starter.text.trim_end(), solved.text.trim_end());
    let is_shown = |at: usize| {
        let near = &lines[at.saturating_sub(CONTEXT_LINES)..lines.len().min(at + CONTEXT_LINES + 1)];
        near.iter().any(|line| !matches!(line, Both(..)))
    };
    html! {
        .listing.exercise-changes tabindex="0" role="group" aria-label={ "Changes to " (solved.name) } {
            @for (at, line) in lines.iter().enumerate() {
                @match line {
                    Left(text) => del { (coloured(text)) },
                    Right(text) => ins { (coloured(text)) },
                    Both(text, _) if is_shown(at) => div { (coloured(text)) },
                    Both(..) if at == 0 || is_shown(at - 1) => .muted { "⋯" },
                    Both(..) => {}
                }
            }
        }
    }
}

//! What the tests said of the last answer that was handed in.

use maud::{Markup, html};
use reachable_core::exercise::{Exercise, Verdict};

use crate::ui::prose;

#[derive(Default)]
pub struct Results {
    /// Each test's name, and what happened instead if it failed. Empty until the first grading.
    tests: Vec<(String, Option<String>)>,
    /// The answer has changed since.
    is_outdated: bool,
}

impl Results {
    pub fn of(verdict: Verdict) -> Results {
        let tests = verdict.tests.into_iter().map(|(name, failure)| (name, failure.map(|it| it.instead)));
        Results { tests: tests.collect(), is_outdated: false }
    }

    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    pub fn is_current(&self) -> bool {
        !self.tests.is_empty() && !self.is_outdated
    }

    pub fn has_passed(&self) -> bool {
        !self.tests.is_empty() && self.first_failure().is_none()
    }

    fn first_failure(&self) -> Option<(&str, &str)> {
        self.tests.iter().find_map(|(name, instead)| Some((name.as_str(), instead.as_deref()?)))
    }

    /// The tests by name, before they have run too, since they say what is asked.
    pub fn tests(&self, exercise: &Exercise) -> Markup {
        let result = |name: &str| match self.tests.iter().find(|(run, _)| run == name) {
            Some((_, None)) if self.is_current() => "passed",
            Some((_, Some(_))) if self.is_current() => "failed",
            _ => "not run",
        };
        html! {
            .eyebrow { "Tests" }
            ul.exercise-tests {
                @for name in exercise.test_names() {
                    li data-result=(result(&name)) { (prose(&name)) span.visually-hidden { ": " (result(&name)) } }
                }
            }
        }
    }

    /// The first failure stays on show while the reader works on it.
    pub fn view(&self, exercise: &Exercise) -> Markup {
        let has_tests = !exercise.tests.is_empty();
        html! {
            div role="status" {
                @if let Some((test, instead)) = self.first_failure() {
                    .exercise-verdict data-result="failed" {
                        b {
                            @if self.is_outdated { "Before your last change: " }
                            @else if has_tests { "Failed: " } @else { "Not quite." }
                            @if has_tests { (prose(test)) "." }
                        }
                        " " (prose(instead))
                    }
                } @else if self.is_current() {
                    .exercise-verdict data-result="passed" {
                        b { @if has_tests { "Every test passes." } @else { "That is right." } }
                    }
                }
            }
        }
    }
}

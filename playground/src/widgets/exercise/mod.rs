//! The `exercise` widget: a task, a place to answer it, and the model's verdict.
//!
//! | Files | Job |
//! |---|---|
//! | `desk`, `figure`, `picks` | The answer, and the means of changing it |
//! | `results`, `replay` | The verdict, and the run behind it |
//! | `help` | Hints and the solution |
//! | `keeper` | The stored attempt |

mod desk;
mod figure;
mod help;
mod keeper;
mod picks;
mod replay;
mod results;
#[cfg(test)]
mod tests;

use maud::{Markup, html};
use reachable_core::exercise::{Answer, Exercise, Kind};
use serde::{Deserialize, Serialize};

use desk::Desk;
use keeper::Keeper;
use replay::Replay;
use results::Results;

use crate::runtime::{Effect, Effects, Input, Start, Widget, action, keys};
use crate::stored::work::Work;
use crate::ui::{Editor, notice, paragraphs, prose};

pub(crate) struct Practice {
    exercise: Exercise,
    desk: Desk,
    keeper: Keeper,
    results: Results,
    replay: Option<Replay>,
    /// The answer that "Start over" or "Try the solution" put aside.
    replaced: Option<Answer>,
}

#[derive(Deserialize, Serialize)]
pub(crate) enum Action {
    Desk(desk::Action),
    Replay(replay::Action),
    Grade,
    Help,
    StartOver,
    TrySolution,
    BringBack,
    Overwrite,
    /// Lights a line of a file, which goes by its index in the run.
    Show(usize, u32),
}

impl Widget for Practice {
    type Action = Action;

    fn open(start: &Start) -> Result<Practice, String> {
        let exercise: Exercise = start.spec.options()?;
        let keeper = Keeper::new(start);
        let mut desk = Desk::default();
        desk.set(&exercise, keeper.draft().cloned().unwrap_or_else(|| exercise.starter()));
        Ok(Practice { exercise, desk, keeper, results: Results::default(), replay: None, replaced: None })
    }

    fn act(&mut self, action: Action, input: Input, effects: &mut Effects) {
        match action {
            Action::Desk(action) => {
                if self.desk.act(action, &input, &self.exercise, effects) {
                    self.edited(effects);
                }
            }
            Action::Replay(action) => {
                self.replay.iter_mut().for_each(|replay| replay.act(action.clone(), &input, effects));
                self.follow_replay();
            }
            Action::Grade => self.grade(effects),
            Action::Help => self.keeper.change(effects, |attempt| attempt.help_seen += 1),
            Action::StartOver => self.replace(self.exercise.starter(), effects),
            Action::TrySolution => self.replace(self.exercise.solution(), effects),
            Action::BringBack => {
                if let Some(answer) = self.replaced.take() {
                    self.take_up(answer);
                    self.edited(effects);
                }
            }
            Action::Overwrite => {
                self.keeper.allow_overwriting();
                self.keep_draft(effects);
            }
            Action::Show(file, line) => {
                let source = self.replay.as_ref().and_then(|replay| replay.sources().get(file));
                self.desk.light(source.map(|source| (source.name.as_str(), line)));
                effects.push(Effect::Focus { selector: ".cm-content".into() });
            }
        }
    }

    fn view(&self) -> Markup {
        let results = self.results.view(&self.exercise);
        html! {
            .exercise data-keys=(keys(&[("Mod+Enter", Action::Grade)])) {
                (self.heading())
                .exercise-task { (paragraphs(&self.exercise.task)) }
                (self.desk.view(&self.exercise, &self.results, &|inner| action(&Action::Desk(inner))))
                (self.buttons())
                (self.notices())
                (results)
                @if let Some(replay) = &self.replay {
                    (replay.view(
                        &|inner| action(&Action::Replay(inner)),
                        &|file, line| action(&Action::Show(file, line)),
                    ))
                }
                (help::view(&self.exercise, self.keeper.attempt().help_seen, self.results.has_passed()))
            }
        }
    }

    fn work(&self) -> Option<Work> {
        self.desk.work(&self.exercise, self.replay.as_ref().map(Replay::session))
    }

    fn save(&self) -> String {
        self.keeper.attempt().to_json()
    }

    fn restore(&mut self, saved: &str) {
        self.keeper.restore(saved);
        self.take_up_draft();
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        self.desk.editor()
    }

    fn edited(&mut self, effects: &mut Effects) {
        self.replaced = None;
        self.results.outdate();
        self.desk.light(None);
        self.keep_draft(effects);
    }

    fn settled(&mut self, _: &mut Effects) {
        self.desk.check(&self.exercise);
    }

    fn next_tick(&self) -> Option<u32> {
        self.replay.as_ref().and_then(Replay::next_tick).or(self.desk.next_tick())
    }

    fn tick(&mut self, effects: &mut Effects) {
        self.desk.figure().into_iter().for_each(|figure| figure.tick(effects));
        self.replay.iter_mut().for_each(|replay| replay.tick(effects));
        self.follow_replay();
    }

    fn resized(&mut self, width: f32) {
        self.desk.resize(width);
        self.replay.iter_mut().for_each(|replay| replay.resize(width));
    }

    fn stored(&mut self, key: &str, value: Option<&str>) {
        if self.keeper.stored(key, value) {
            self.take_up_draft();
        }
    }

    fn storage_failed(&mut self) {
        self.keeper.storage_failed();
    }
}

impl Practice {
    fn grade(&mut self, effects: &mut Effects) {
        self.desk.check(&self.exercise);
        let mut verdict = self.exercise.grade(&self.desk.answer());
        let failed_run = verdict.tests.iter_mut().find_map(|(_, failure)| failure.as_mut()?.run.take());
        self.results = Results::of(verdict);
        self.replay = match self.exercise.kind {
            Kind::Survivors => {
                self.desk.figure().into_iter().for_each(|figure| figure.play_outcome(&self.exercise));
                None
            }
            Kind::Order => Some(Replay::of_calls(self.exercise.outcome())),
            _ => failed_run.map(|run| Replay::at_end(*run, self.desk.width())),
        };
        self.follow_replay();
        if self.results.has_passed() {
            self.keeper.change(effects, |attempt| attempt.solved = true);
        }
    }

    /// Lights the line that the run is at, while the editor still holds the text that ran.
    fn follow_replay(&mut self) {
        let replay = self.replay.as_ref().filter(|_| self.results.is_current());
        self.desk.light(replay.and_then(Replay::line));
    }

    fn replace(&mut self, answer: Answer, effects: &mut Effects) {
        let own = self.replaced.take().unwrap_or_else(|| self.desk.answer());
        self.take_up(answer);
        self.keep_draft(effects);
        self.replaced = (own != self.exercise.starter() && own != self.desk.answer()).then_some(own);
    }

    fn take_up(&mut self, answer: Answer) {
        self.desk.set(&self.exercise, answer);
        (self.results, self.replay) = Default::default();
    }

    fn take_up_draft(&mut self) {
        let draft = self.keeper.draft().cloned().unwrap_or_else(|| self.exercise.starter());
        if draft != self.desk.answer() {
            self.take_up(draft);
        }
    }

    fn keep_draft(&mut self, effects: &mut Effects) {
        let answer = self.desk.answer();
        let draft = (answer != self.exercise.starter()).then_some(answer);
        self.keeper.change(effects, |attempt| attempt.draft = draft);
    }

    fn heading(&self) -> Markup {
        let kind = match self.exercise.kind {
            Kind::Write => "Write the class",
            Kind::Blueprint => "Repair the Blueprint",
            Kind::Graph => "Change the graph",
            Kind::Survivors => "Predict the survivors",
            Kind::Order => "Predict the order",
            Kind::Choice => "True or false",
            _ => "Fix the code",
        };
        html! {
            .exercise-heading {
                .eyebrow { "Exercise · " (kind) }
                .exercise-title role="heading" aria-level="3" { (prose(&self.exercise.title)) }
                @if self.keeper.attempt().solved { span.badge.exercise-solved { "✓ Solved" } }
            }
        }
    }

    fn buttons(&self) -> Markup {
        let has_tests = !self.exercise.tests.is_empty();
        let help = help::next(&self.exercise, self.keeper.attempt().help_seen);
        html! {
            .toolbar.exercise-buttons {
                button.button.primary data-click=(action(&Action::Grade)) title="Ctrl+Enter" {
                    @if has_tests { "Run the tests" } @else { "Check" }
                }
                @match help {
                    Some(label) => button.button data-key="help" data-click=(action(&Action::Help)) { (label) },
                    None => button.button data-key="help" data-click=(action(&Action::TrySolution)) { "Try the solution" },
                }
                .spacer {}
                button.button.quiet data-click=(action(&Action::StartOver)) { "Start over" }
            }
        }
    }

    fn notices(&self) -> Markup {
        html! {
            (notice(self.keeper.trouble().as_deref()))
            @if self.keeper.is_locked() {
                p.notice { button.link data-click=(action(&Action::Overwrite)) { "Replace it with the answer above" } }
            }
            @if self.replaced.is_some() {
                p.notice {
                    "Your own answer is put aside until you change this one. "
                    button.link data-click=(action(&Action::BringBack)) { "Bring it back" }
                }
            }
        }
    }
}

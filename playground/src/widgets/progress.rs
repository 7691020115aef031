//! The progress page: every exercise with its state, and export, import and reset.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::runtime::{Effect, Effects, Input, Start, Widget, action};
use crate::stored::progress::{self, Attempt};
use crate::ui::{STORAGE_FAILED, notice, prose};

#[derive(Deserialize)]
pub struct Progress {
    chapters: Vec<Chapter>,
    #[serde(skip)]
    root: String,
    /// By exercise, those of other editions included. `None` is one that this edition cannot read.
    #[serde(skip)]
    attempts: BTreeMap<String, Option<Attempt>>,
    #[serde(skip)]
    confirming_reset: bool,
    #[serde(skip)]
    message: Option<String>,
}

#[derive(Deserialize)]
struct Chapter {
    title: String,
    page: String,
    exercises: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: String,
    title: String,
}

#[derive(Deserialize, Serialize)]
pub enum Action {
    Export,
    Import,
    AskToReset(bool),
    Reset,
}

impl Widget for Progress {
    type Action = Action;

    fn open(start: &Start) -> Result<Progress, String> {
        let mut widget = Progress { root: start.root.clone(), ..start.spec.options()? };
        for (key, value) in &start.stored {
            widget.stored(key, Some(value));
        }
        if start.storage_blocked {
            widget.storage_failed();
        }
        Ok(widget)
    }

    fn act(&mut self, action: Action, input: Input, effects: &mut Effects) {
        self.message = None;
        self.confirming_reset = matches!(action, Action::AskToReset(true));
        match (action, input) {
            (Action::Export, _) => {
                let readable =
                    self.attempts.iter().filter_map(|(id, attempt)| Some((id.clone(), attempt.clone()?)));
                let text = progress::export(readable.collect());
                effects.push(Effect::Download { name: "reachable-progress.json".into(), text });
            }
            (Action::Import, Input::Files(files)) => {
                self.message = files.first().map(|file| match progress::import(&file.text) {
                    Ok(attempts) => self.take_in(attempts, effects),
                    Err(why) => why.sentence(&format!("`{}`", file.name)) + " Nothing has changed.",
                });
            }
            (Action::Reset, _) => {
                let forgotten = std::mem::take(&mut self.attempts).into_keys();
                effects.extend(forgotten.map(|id| Effect::Store { key: progress::key(&id), value: None }));
                self.message = Some("All drafts and results are erased.".into());
            }
            (Action::Import | Action::AskToReset(_), _) => {}
        }
    }

    fn view(&self) -> Markup {
        let entries = || self.chapters.iter().flat_map(|chapter| &chapter.exercises);
        let solved = entries().filter(|entry| self.state(entry) == "Solved").count();
        html! {
            .toolbar {
                strong { (solved) " of " (entries().count()) " solved" }
                progress value=(solved) max=(entries().count()) aria-label="Exercises solved" {}
                .spacer {}
                (self.buttons())
            }
            (notice(self.message.as_deref()))
            .progress-chapters { @for chapter in &self.chapters { (self.chapter(chapter)) } }
        }
    }

    fn stored(&mut self, key: &str, value: Option<&str>) {
        let Some(id) = progress::exercise_of(key) else { return };
        match value {
            Some(json) => self.attempts.insert(id.to_owned(), Attempt::from_json(json).ok()),
            None => self.attempts.remove(id),
        };
    }

    fn storage_failed(&mut self) {
        self.message = Some(STORAGE_FAILED.into());
    }
}

impl Progress {
    /// An import adds to what is here: nothing solved becomes unsolved, and no draft is dropped for none.
    fn take_in(&mut self, attempts: BTreeMap<String, Attempt>, effects: &mut Effects) -> String {
        let count = attempts.len();
        for (id, mut attempt) in attempts {
            if let Some(Some(here)) = self.attempts.remove(&id) {
                attempt.solved |= here.solved;
                attempt.draft = attempt.draft.or(here.draft);
            }
            effects.push(Effect::Store { key: progress::key(&id), value: Some(attempt.to_json()) });
            self.attempts.insert(id, Some(attempt));
        }
        format!("Imported your work on {count} {}.", if count == 1 { "exercise" } else { "exercises" })
    }

    fn state(&self, entry: &Entry) -> &'static str {
        match self.attempts.get(&entry.id) {
            Some(Some(attempt)) if attempt.solved => "Solved",
            Some(_) => "Started",
            None => "Not started",
        }
    }

    fn buttons(&self) -> Markup {
        html! {
            @if self.confirming_reset {
                span { "Erase every draft and result?" }
                button.button data-click=(action(&Action::Reset)) { "Erase" }
                button.button data-key="reset" data-click=(action(&Action::AskToReset(false))) { "Keep" }
            } @else {
                button.button data-click=(action(&Action::Export)) { "Export" }
                label.button.file-picker {
                    "Import"
                    input.visually-hidden type="file" accept=".json" data-files=(action(&Action::Import));
                }
                button.button data-key="reset" data-click=(action(&Action::AskToReset(true))) { "Reset" }
            }
        }
    }

    fn chapter(&self, chapter: &Chapter) -> Markup {
        html! {
            section {
                .eyebrow { (chapter.title) }
                ul {
                    @for entry in &chapter.exercises {
                        li data-progress=(self.state(entry)) {
                            a href={ (self.root) (chapter.page) "#" (entry.id) } { (prose(&entry.title)) }
                            span.visually-hidden { ": " (self.state(entry)) }
                        }
                    }
                }
            }
        }
    }
}

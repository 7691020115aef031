//! The answer as it stands, and the editor, graph or list in which the reader changes it.

use maud::{Markup, html};
use reachable_core::exercise::{Answer, Exercise, Kind};
use reachable_core::session::play::Session;
use reachable_core::session::project::{Project, Settings};
use reachable_core::session::source::{Diagnostic, Source};
use serde::{Deserialize, Serialize};

use super::picks::{self, Pick};
use super::results::Results;
use crate::graph::{self, Allowed, Detail, GraphPane};
use crate::runtime::{Effects, Input};
use crate::stored::work::Work;
use crate::ui::{Editor, Marks, problems};

/// Until the page says otherwise.
const LIKELY_WIDTH: f32 = 1_078.0;
/// Beyond these, the editor leaves empty space or scrolls.
const EDITOR_LINES: (usize, usize) = (12, 28);

#[derive(Deserialize, Serialize)]
pub(crate) enum Action {
    Graph(graph::Action),
    Pick(Pick),
    GoTo(usize),
}

pub struct Desk {
    /// Its sources are out of date where the editor has them.
    answer: Answer,
    editor: Option<Editor>,
    /// Warnings are left out, since they would often be the answer.
    errors: Vec<Diagnostic>,
    lit: Option<(usize, u32)>,
    scene: Option<(Session, GraphPane)>,
    width: Option<f32>,
}

impl Desk {
    pub fn new(exercise: &Exercise, answer: Answer) -> Desk {
        let sources = [exercise.files.as_slice(), &exercise.fixed].concat();
        let editable = if edits_code(exercise) { exercise.files.len() } else { 0 };
        let editor = (!sources.is_empty()).then(|| Editor::partly_read_only(sources, editable));
        let mut desk = Desk {
            answer: Answer::default(),
            editor,
            errors: Vec::new(),
            lit: None,
            scene: None,
            width: None,
        };
        desk.set(exercise, answer);
        desk
    }

    pub fn set(&mut self, exercise: &Exercise, answer: Answer) {
        self.answer = exercise.fitted(answer);
        if let Some(editor) = &mut self.editor {
            editor.set_files([self.answer.sources.as_slice(), &exercise.fixed].concat());
            editor.show(0);
        }
        self.lit = None;
        self.check(exercise);
        if matches!(exercise.kind, Kind::Graph | Kind::Survivors) {
            let session = exercise.session(&self.answer);
            let mut pane = self.pane(exercise, &session);
            pane.show(&session, session.commands().len());
            self.scene = Some((session, pane));
        }
    }

    fn pane(&self, exercise: &Exercise, session: &Session) -> GraphPane {
        let intro = match exercise.kind {
            Kind::Graph => "Select an object or a pointer to see what you can do with it.",
            _ => "This is the heap beforehand. Check your prediction to see what happens.",
        };
        let options = graph::Options {
            name: "answer",
            fixed: exercise.setup_commands().len(),
            intro: Some(intro.to_owned()),
            allowed: Allowed(exercise.allow.clone()),
            detail: Detail::Brief,
            compact: true,
            ..Default::default()
        };
        let mut pane = GraphPane::new(options, session);
        self.width.into_iter().for_each(|width| pane.resize(width));
        pane
    }

    pub fn answer(&self) -> Answer {
        let mut answer = self.answer.clone();
        for (source, edited) in answer.sources.iter_mut().zip(self.editor.iter().flat_map(Editor::files)) {
            source.clone_from(edited);
        }
        answer
    }

    /// Returns whether the answer changed.
    pub fn act(&mut self, action: Action, input: &Input, exercise: &Exercise, effects: &mut Effects) -> bool {
        match (action, &mut self.scene, &mut self.editor) {
            (Action::Pick(pick), ..) => pick.apply(input, &mut self.answer.picks),
            (Action::Graph(action), Some((session, pane)), _) => {
                let has_changed = pane.act(action, input, session, effects) && exercise.kind == Kind::Graph;
                if has_changed {
                    self.answer.commands = session.commands()[exercise.setup_commands().len()..].to_vec();
                }
                has_changed
            }
            (Action::GoTo(index), _, Some(editor)) => {
                let line = self.errors.get(index).map(|error| editor.go_to(error));
                self.lit = line.map(|line| (editor.current(), line));
                false
            }
            _ => false,
        }
    }

    /// Runs the header tool, and none of the reader's code.
    pub fn check(&mut self, exercise: &Exercise) {
        let Some(editor) = self.editor.as_ref().filter(|_| edits_code(exercise)) else { return };
        let project = Project::new(editor.files().to_vec(), &Settings::default());
        self.errors = project.diagnostics().iter().filter(|found| found.is_error()).cloned().collect();
        self.errors.iter_mut().for_each(|error| error.fix = None);
    }

    /// Plays the commands whose outcome the reader has predicted.
    pub fn play_outcome(&mut self, exercise: &Exercise) {
        if let Some((session, pane)) = &mut self.scene {
            *session = exercise.outcome();
            pane.follow(session);
            pane.play_from(session, exercise.setup_commands().len());
        }
    }

    /// Brings a file to the front, by its name, and lights one of its lines.
    pub fn light(&mut self, place: Option<(&str, u32)>) {
        self.lit = place.zip(self.editor.as_mut()).and_then(|((name, line), editor)| {
            let file = editor.files().iter().position(|file| file.name == name)?;
            editor.show(file);
            Some((file, line))
        });
    }

    /// The answer, with the commands of the run on show or else those of the first test.
    pub fn work(&self, exercise: &Exercise, run: Option<&Session>) -> Option<Work> {
        let sources = self.editor.as_ref()?.files().to_vec();
        Some(match run.or(self.scene.as_ref().map(|(session, _)| session)) {
            Some(session) => {
                let mut work = Work::of(session);
                work.sources = sources;
                work
            }
            None => Work::new(sources, exercise.settings.clone(), exercise.first_run()),
        })
    }

    pub fn editor(&mut self) -> Option<&mut Editor> {
        self.editor.as_mut()
    }

    pub fn next_tick(&self) -> Option<u32> {
        self.scene.as_ref()?.1.next_tick()
    }

    pub fn tick(&mut self, effects: &mut Effects) {
        self.scene.iter_mut().for_each(|(session, pane)| pane.tick(session, effects));
    }

    pub fn width(&self) -> f32 {
        self.width.unwrap_or(LIKELY_WIDTH)
    }

    pub fn resize(&mut self, width: f32) {
        self.width = Some(width);
        self.scene.iter_mut().for_each(|(_, pane)| pane.resize(width));
    }

    pub fn view(&self, exercise: &Exercise, results: &Results, wrap: &dyn Fn(Action) -> String) -> Markup {
        let pick = |pick| wrap(Action::Pick(pick));
        let side = match exercise.kind {
            Kind::Choice => picks::choices(exercise, &self.answer.picks, results.is_current(), &pick),
            Kind::Survivors => picks::survivors(exercise, &self.answer.picks, &pick),
            Kind::Order => picks::order(&self.answer.picks, &pick),
            _ => results.tests(exercise),
        };
        let go_to = |index| wrap(Action::GoTo(index));
        html! {
            @if let Some((session, pane)) = &self.scene {
                .exercise-scene { (pane.view(session, &|inner| wrap(Action::Graph(inner)))) }
            }
            @if let Some(editor) = &self.editor {
                @let lit = self.lit.filter(|(file, _)| *file == editor.current()).map(|(_, line)| line);
                .split.exercise-desk style={ "--editor-height: " (editor_height(&exercise.files)) "px" } {
                    (editor.view(Marks { diagnostics: &self.errors, lit: lit.as_slice(), reveal: lit }))
                    .exercise-side { (side) }
                }
                (problems(&self.errors, editor.files(), &go_to, &go_to))
            } @else {
                .exercise-side { (side) }
            }
        }
    }
}

fn edits_code(exercise: &Exercise) -> bool {
    matches!(exercise.kind, Kind::Fix | Kind::Write | Kind::Blueprint)
}

/// Fits the starter with room to add to it, and does not move as the reader types.
fn editor_height(files: &[Source]) -> usize {
    let lines = files.first().map_or(0, |file| file.text.lines().count()) + 3;
    lines.clamp(EDITOR_LINES.0, EDITOR_LINES.1) * 20 + 16
}

//! The panes beside the code. Each is another widget's component, and only the one on show is kept current.

use maud::{Markup, html};
use reachable_core::session::play::Session;
use reachable_core::session::project::{Project, Settings};
use reachable_core::session::run::Timeline;
use reachable_core::session::source::{FileId, Span};
use serde::{Deserialize, Serialize};

use super::Action;
use crate::runtime::{Effects, Input, action, host};
use crate::stored::work::Work;
use crate::ui::Editor;
use crate::widgets::archive::{self, ArchivePanel};
use crate::widgets::codegen::{self, GeneratedPane};
use crate::widgets::details::{self, DetailsPanel};
use crate::widgets::frame::{self, Move, Player};
use crate::widgets::workbench::{Choice, Host, Request};

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
pub enum Pane {
    Crash,
    #[default]
    Graph,
    Timeline,
    Generated,
    Details,
    Archive,
}

/// Each pane with its name in links and saved work, and the label of its tab.
const PANES: [(Pane, &str, &str); 6] = [
    (Pane::Crash, "crash", "Why it stopped"),
    (Pane::Graph, "graph", "Objects"),
    (Pane::Timeline, "timeline", "Timeline"),
    (Pane::Generated, "generated", "Generated code"),
    (Pane::Details, "details", "Details"),
    (Pane::Archive, "archive", "Saving"),
];

#[derive(Deserialize, Serialize)]
pub enum PaneAction {
    Open(Pane),
    Timeline(Move),
    Generated(codegen::PaneAction),
    Details(details::PanelAction),
    Archive(archive::PanelAction),
}

#[derive(Default)]
pub struct Panes {
    /// Never the crash, so that there is a pane to go back to once that is fixed.
    chosen: Pane,
    shows_crash: bool,
    had_crash: bool,
    /// Whether the timeline, which costs a second run, is of the present session.
    has_timeline: bool,
    player: Player,
    generated: GeneratedPane,
    details: DetailsPanel,
    archive: Option<ArchivePanel>,
}

impl Panes {
    pub fn new(work: &Work, session: &Session, editor: &Editor) -> Panes {
        let named = PANES.iter().find(|(_, name, _)| work.pane.as_deref() == Some(name)).map(|entry| entry.0);
        let mut panes = Panes { had_crash: session.crash().is_some(), ..Panes::default() };
        panes.open(named.unwrap_or(Pane::Crash), session, editor);
        panes.go_to(work.step.unwrap_or(usize::MAX));
        panes
    }

    fn current(&self) -> Pane {
        if self.shows_crash { Pane::Crash } else { self.chosen }
    }

    /// Notes the pane and the step on show.
    pub fn describe(&self, work: &mut Work) {
        work.pane = Some(PANES[self.current() as usize].1.to_owned());
        work.step = match self.current() {
            Pane::Timeline => Some(self.player.position()),
            _ => None,
        };
    }

    /// Call when the session has been replaced, or has run a command.
    pub fn follow(&mut self, session: &Session, editor: &Editor) {
        let has_crash = session.crash().is_some();
        self.shows_crash = has_crash && (self.shows_crash || !self.had_crash);
        (self.had_crash, self.has_timeline) = (has_crash, false);
        self.refresh(session, editor);
    }

    /// Shows the outcome of the command that has just run.
    pub fn follow_command(&mut self, session: &Session, editor: &Editor) {
        self.follow(session, editor);
        self.go_to(usize::MAX);
    }

    /// Call when the editor's text, file or cursor has changed.
    pub fn follow_editor(&mut self, editor: &Editor, effects: &mut Effects) {
        if self.current() == Pane::Generated {
            let file = FileId::new(editor.current());
            self.generated.follow(&Project::new(editor.files().to_vec(), &Settings::default()), file);
            self.generated.point_at(file, editor.cursor_line(), effects);
        }
    }

    fn open(&mut self, pane: Pane, session: &Session, editor: &Editor) {
        self.pause();
        self.shows_crash = pane == Pane::Crash && session.crash().is_some();
        if pane != Pane::Crash {
            self.chosen = pane;
        }
        let was_behind = !self.has_timeline;
        self.refresh(session, editor);
        if was_behind && pane == Pane::Timeline {
            self.player.go_to(usize::MAX);
        }
    }

    fn refresh(&mut self, session: &Session, editor: &Editor) {
        match self.current() {
            Pane::Crash | Pane::Graph => {}
            Pane::Timeline if self.has_timeline => {}
            Pane::Timeline => {
                self.player.replace(timeline(session, &[]));
                self.has_timeline = true;
            }
            Pane::Generated => self.follow_editor(editor, &mut Effects::new()),
            Pane::Details => self.details.refresh(),
            Pane::Archive => {
                let new = || ArchivePanel::new(session, Choice::default(), Vec::new());
                self.archive.get_or_insert_with(new).refresh(session);
            }
        }
    }

    fn go_to(&mut self, step: usize) {
        self.player.go_to(step);
    }

    pub fn act(
        &mut self,
        action: PaneAction,
        input: &Input,
        session: &mut Session,
        editor: &mut Editor,
        effects: &mut Effects,
    ) -> Option<Request> {
        let commands = session.commands().len();
        let mut request = None;
        match action {
            PaneAction::Open(pane) => self.open(pane, session, editor),
            PaneAction::Timeline(movement) => {
                self.player.act(movement, input, &|focus| timeline(session, focus))
            }
            PaneAction::Generated(action) => {
                self.generated.act(action, effects);
                self.generated.picked_file().into_iter().for_each(|file| editor.show(file.index()));
            }
            PaneAction::Details(action) => request = self.details.act(action, input, session),
            PaneAction::Archive(action) => request = self.archive.as_mut()?.act(action, input, session),
        }
        if session.commands().len() != commands {
            self.has_timeline = false;
            if session.crash().is_some() {
                self.follow(session, editor);
            }
        }
        request
    }

    pub fn pause(&mut self) {
        self.player.pause();
    }

    pub fn next_tick(&self) -> Option<u32> {
        self.player.next_tick()
    }

    pub fn tick(&mut self) {
        self.player.tick();
    }

    /// The code that the pane's step is about.
    pub fn span(&self, session: &Session) -> Option<Span> {
        match self.current() {
            Pane::Crash => session.crash()?.span,
            Pane::Timeline => self.player.step()?.span,
            _ => None,
        }
    }

    /// The lines of a file from which the generated code in question comes.
    pub fn generating_lines(&self, file: usize) -> Vec<u32> {
        if self.current() == Pane::Generated {
            self.generated.lit_lines(FileId::new(file))
        } else {
            Vec::new()
        }
    }

    pub fn view(&self, session: &Session, is_lit: &dyn Fn(Span) -> bool) -> Markup {
        let (current, (_, name, label)) = (self.current(), PANES[self.current() as usize]);
        html! {
            .playground-panes data-key="panes" {
                .tabs role="group" aria-label="Panes" {
                    @for (pane, name, label) in PANES {
                        @if pane != Pane::Crash || session.crash().is_some() {
                            button.tab.fault[pane == Pane::Crash] data-key={ "tab-" (name) } data-click=(on(PaneAction::Open(pane)))
                                aria-pressed=(pane == current) { (label) }
                        }
                    }
                }
                .playground-pane data-key={ "pane-" (name) } data-pane=(name) tabindex="0" role="group" aria-label=(label) {
                    (self.pane(session, is_lit).unwrap_or_default())
                }
            }
        }
    }

    fn pane(&self, session: &Session, is_lit: &dyn Fn(Span) -> bool) -> Option<Markup> {
        Some(match self.current() {
            Pane::Crash => frame::explanation(session.crash()?, session.sources(), &|file, line| {
                action(&Action::Show { file, line })
            }),
            Pane::Graph => html! {},
            Pane::Timeline => {
                html! { (self.player.view(&|inner| on(PaneAction::Timeline(inner)))) (self.player.stack()) }
            }
            Pane::Generated => self.generated.view(&|inner| on(PaneAction::Generated(inner))),
            Pane::Details => {
                self.details.view(session, &Host { wrap: &|inner| on(PaneAction::Details(inner)), is_lit })
            }
            Pane::Archive => {
                let host = Host { wrap: &|inner| on(PaneAction::Archive(inner)), is_lit };
                let (members, bytes) = self.archive.as_ref()?.parts(session, &host);
                html! { (members) (bytes) }
            }
        })
    }

    /// As far as the step on show, or else all of it with the last command's lines lit.
    pub fn log(&self, session: &Session) -> Markup {
        if self.current() == Pane::Timeline {
            return self.player.log();
        }
        let lines = session.log_lines();
        let first = lines.partition_point(|line| (line.command as usize) < session.commands().len());
        frame::log(&lines, first..lines.len())
    }
}

fn on(inner: PaneAction) -> String {
    action(&Action::Pane(inner))
}

fn timeline(session: &Session, focus: &[u32]) -> Timeline {
    Timeline::replay(session, session.commands(), focus, host::progress)
}

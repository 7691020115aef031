//! The panes beside the code. Each is another widget's component, and only the one on show is kept current.

use maud::{Markup, html};
use reachable_core::session::play::Session;
use reachable_core::session::project::{Project, Settings};
use reachable_core::session::run::Timeline;
use reachable_core::session::source::{FileId, Span};
use serde::{Deserialize, Serialize};

use super::Action;
use crate::graph::{self, Allowed, Detail, GraphPane, Panel};
use crate::runtime::{Effects, Input, action, host};
use crate::stored::work::Work;
use crate::ui::Editor;
use crate::widgets::archive::{self, ArchivePanel};
use crate::widgets::codegen::{self, GeneratedPane};
use crate::widgets::details::{self, DetailsPanel};
use crate::widgets::frame::{self, Move, Player};
use crate::widgets::workbench::{Choice, Host, Request};

const STACKED_UP_TO: f32 = 720.0;
const PANE_SHARE: f32 = 6.0 / 11.0;

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Pane {
    Crash,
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
    Graph(graph::Action),
    Timeline(Move),
    Generated(codegen::PaneAction),
    Details(details::PanelAction),
    Archive(archive::PanelAction),
}

pub struct Panes {
    /// Without it, the panes are only those that show the run.
    is_sandbox: bool,
    /// Never the crash, so that there is a pane to go back to once that is fixed.
    chosen: Pane,
    shows_crash: bool,
    had_crash: bool,
    /// Whether the timeline, which costs a second run, is of the present session.
    has_timeline: bool,
    graph: GraphPane,
    player: Player,
    generated: GeneratedPane,
    details: DetailsPanel,
    archive: Option<ArchivePanel>,
}

impl Panes {
    pub fn new(work: &Work, session: &Session, editor: &Editor, is_sandbox: bool) -> Panes {
        let named = PANES.iter().find(|(_, name, _)| work.pane.as_deref() == Some(name)).map(|entry| entry.0);
        let mut panes = Panes {
            is_sandbox,
            chosen: Pane::Graph,
            shows_crash: false,
            had_crash: session.crash().is_some(),
            has_timeline: false,
            graph: GraphPane::new(graph_options(is_sandbox), session),
            player: Player::default(),
            generated: GeneratedPane::default(),
            details: DetailsPanel::default(),
            archive: None,
        };
        panes.graph.go_to(session, usize::MAX);
        panes.open(named.unwrap_or(Pane::Crash), session, editor);
        match (panes.current(), work.step) {
            (Pane::Graph, Some(step)) => panes.graph.go_to(session, step),
            (Pane::Timeline, Some(step)) => panes.player.go_to(step),
            _ => {}
        }
        panes
    }

    fn current(&self) -> Pane {
        if self.shows_crash { Pane::Crash } else { self.chosen }
    }

    /// Notes the pane and the step on show.
    pub fn describe(&self, work: &mut Work) {
        work.pane = Some(PANES[self.current() as usize].1.to_owned());
        work.step = match self.current() {
            Pane::Graph => self.graph.position(),
            Pane::Timeline => Some(self.player.position()),
            _ => None,
        };
    }

    /// Call when the session has been replaced, or has run a command.
    pub fn follow(&mut self, session: &Session, editor: &Editor) {
        self.take_note(session);
        self.graph.follow(session);
        self.refresh(session, editor);
    }

    /// A new crash brings its explanation to the front.
    fn take_note(&mut self, session: &Session) {
        let has_crash = session.crash().is_some();
        self.shows_crash = has_crash && (self.shows_crash || !self.had_crash);
        (self.had_crash, self.has_timeline) = (has_crash, false);
    }

    /// Shows the outcome of the command that has just run.
    pub fn follow_command(&mut self, session: &Session, editor: &Editor) {
        self.follow(session, editor);
        self.graph.go_to(session, usize::MAX);
        self.player.go_to(usize::MAX);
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

    pub fn act(
        &mut self,
        action: PaneAction,
        input: &Input,
        session: &mut Session,
        editor: &mut Editor,
        effects: &mut Effects,
    ) -> Option<Request> {
        let commands = session.commands().to_vec();
        let is_the_graphs = matches!(action, PaneAction::Graph(_));
        let mut request = None;
        match action {
            PaneAction::Open(pane) => self.open(pane, session, editor),
            PaneAction::Graph(action) => _ = self.graph.act(action, input, session, effects),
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
        if session.commands() != commands {
            self.take_note(session);
            if !is_the_graphs {
                self.graph.follow(session);
            }
        }
        request
    }

    pub fn pause(&mut self) {
        self.graph.pause();
        self.player.pause();
    }

    pub fn next_tick(&self) -> Option<u32> {
        self.graph.next_tick().or(self.player.next_tick())
    }

    pub fn tick(&mut self, session: &Session, effects: &mut Effects) {
        if self.graph.next_tick().is_some() {
            self.graph.tick(session, effects);
        }
        self.player.tick();
    }

    /// `width` is the whole widget's. The shares are those of the style sheet.
    pub fn resize(&mut self, width: f32) {
        self.graph.resize(if width > STACKED_UP_TO { width * PANE_SHARE } else { width });
    }

    /// The code that the pane's step is about.
    pub fn span(&self, session: &Session) -> Option<Span> {
        match self.current() {
            Pane::Crash => session.crash()?.span,
            Pane::Graph => self.graph.span(session),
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
                        @if self.offers(pane, session) {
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

    fn offers(&self, pane: Pane, session: &Session) -> bool {
        match pane {
            Pane::Crash => session.crash().is_some(),
            Pane::Graph | Pane::Timeline => true,
            _ => self.is_sandbox || pane == self.chosen,
        }
    }

    fn pane(&self, session: &Session, is_lit: &dyn Fn(Span) -> bool) -> Option<Markup> {
        Some(match self.current() {
            Pane::Crash => frame::explanation(session.crash()?, session.sources(), &|file, line| {
                action(&Action::Show { file, line })
            }),
            Pane::Graph => self.graph.view(session, &|inner| on(PaneAction::Graph(inner))),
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

    /// As far as the step on show, with its new lines lit.
    pub fn log(&self, session: &Session) -> Markup {
        if self.current() == Pane::Timeline {
            return self.player.log();
        }
        let mut lines = session.log_lines();
        let mut command = session.commands().len();
        if self.current() == Pane::Graph {
            lines.truncate(self.graph.graph().status().log_lines);
            command = self.graph.step(session).command;
        }
        let first = lines.partition_point(|line| (line.command as usize) < command);
        frame::log(&lines, first..lines.len())
    }
}

/// Collecting and undoing are among the playground's own buttons.
fn graph_options(is_sandbox: bool) -> graph::Options {
    let mut allowed = Allowed::default();
    allowed.0.retain(|verb| is_sandbox && verb != "collect");
    let (detail, panels, compact) = (Detail::Brief, vec![Panel::Pointers], !is_sandbox);
    graph::Options {
        name: "objects",
        allowed,
        detail,
        panels,
        compact,
        hides_undo: true,
        ..Default::default()
    }
}

fn on(inner: PaneAction) -> String {
    action(&Action::Pane(inner))
}

fn timeline(session: &Session, focus: &[u32]) -> Timeline {
    Timeline::replay(session, session.commands(), focus, host::progress)
}

//! Runs a widget of any kind: events in, frames out.

use maud::{Markup, html};
use reachable_core::session::source::Source;
use serde::{Deserialize, Serialize};

use super::patch::{Patch, Shown};
use super::{Effect, Effects, Event, Start, Widget};
use crate::stored::link;
use crate::stored::work::Work;
use crate::widgets;

/// The one action that the runtime keeps for itself. It is not JSON, so no widget's can be mistaken for it.
const OPEN_IN_PLAYGROUND: &str = "open-in-playground";

/// All that the page needs to show a widget after an event.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub patches: Vec<Patch>,
    /// The editor's text, when the widget and not the reader has changed it.
    pub text: Option<String>,
    /// What a new worker needs to carry on from here, when that has changed.
    pub snapshot: Option<String>,
    pub tooltip: Option<String>,
    pub next_tick: Option<u32>,
    pub effects: Effects,
}

pub struct Instance {
    widget: Box<dyn AnyWidget>,
    shown: Shown,
    shown_revision: Option<u32>,
    sent_snapshot: String,
    /// Text that has not been run yet may be the text that hangs, so it stays out of snapshots.
    unsettled: bool,
    is_too_large_to_open: bool,
}

#[derive(Deserialize, Serialize)]
struct Snapshot {
    files: Option<(Vec<Source>, usize)>,
    saved: String,
}

impl Instance {
    pub fn open(start: &Start) -> Result<Instance, String> {
        widgets::open(start)
    }

    pub(crate) fn of<W: Widget>(start: &Start) -> Result<Instance, String> {
        let mut widget: Box<dyn AnyWidget> = Box::new(W::open(start)?);
        if let Some(snapshot) = &start.snapshot {
            widget.restore(serde_json::from_str(snapshot).map_err(|error| error.to_string())?);
        }
        Ok(Instance {
            widget,
            shown: Shown::default(),
            shown_revision: None,
            sent_snapshot: String::new(),
            unsettled: false,
            is_too_large_to_open: false,
        })
    }

    pub fn view(&self) -> Markup {
        html! {
            (self.widget.view())
            @if self.widget.work().is_some() {
                .widget-footer data-key="footer" {
                    @if self.is_too_large_to_open { span role="alert" { "This is more than the 4 MB that a link can hold." } }
                    button.link data-click=(OPEN_IN_PLAYGROUND) { "Open in playground" }
                }
            }
        }
    }

    /// Checks the claims that the chapter makes of this example.
    pub fn verify(&self) -> Result<(), String> {
        self.widget.verify()
    }

    pub fn handle(&mut self, event: Event) -> Frame {
        match event {
            Event::Draw => self.shown = Shown::default(),
            Event::Edit { .. } => self.unsettled = true,
            Event::Settle | Event::Act { .. } => self.unsettled = false,
            _ => {}
        }
        let mut frame = Frame::default();
        match event {
            Event::Act { action, .. } if action == OPEN_IN_PLAYGROUND => {
                self.open_in_playground(&mut frame.effects)
            }
            event => self.widget.dispatch(event, &mut frame),
        }
        frame.next_tick = self.widget.next_tick();
        frame.patches = self.shown.update(self.view().into_string());
        frame.text = self.widget.text_since(&mut self.shown_revision);
        if !self.unsettled {
            let snapshot = serde_json::to_string(&self.widget.snapshot()).unwrap_or_default();
            frame.snapshot = if_changed(&mut self.sent_snapshot, snapshot);
        }
        frame
    }

    fn open_in_playground(&mut self, effects: &mut Effects) {
        let path = self.widget.work().and_then(|work| link::to_path(&work).ok());
        self.is_too_large_to_open = path.is_none();
        effects.extend(path.map(|path| Effect::Open { path }));
    }
}

fn if_changed(last: &mut String, next: String) -> Option<String> {
    (*last != next).then(|| {
        last.clone_from(&next);
        next
    })
}

/// [`Widget`] without its action type.
trait AnyWidget {
    fn dispatch(&mut self, event: Event, frame: &mut Frame);
    fn view(&self) -> Markup;
    fn verify(&self) -> Result<(), String>;
    fn work(&self) -> Option<Work>;
    fn next_tick(&self) -> Option<u32>;
    fn text_since(&mut self, revision: &mut Option<u32>) -> Option<String>;
    fn snapshot(&mut self) -> Snapshot;
    fn restore(&mut self, snapshot: Snapshot);
}

impl<W: Widget> AnyWidget for W {
    fn dispatch(&mut self, event: Event, frame: &mut Frame) {
        let effects = &mut frame.effects;
        match event {
            Event::Draw => {}
            Event::Act { action, input } => {
                let action = serde_json::from_str(&action).expect("the view wrote this action");
                self.act(action, input, effects);
            }
            Event::Edit { revision, text } => {
                if self.editor().is_some_and(|editor| editor.typed(revision, text)) {
                    self.edited(effects);
                }
            }
            Event::Settle => self.settled(effects),
            Event::Cursor { line } => {
                if let Some(editor) = self.editor() {
                    editor.cursor_went_to(line);
                    self.cursor_moved(effects);
                }
            }
            Event::ShowFile { index } => {
                if let Some(editor) = self.editor() {
                    editor.show(index);
                    self.cursor_moved(effects);
                }
            }
            Event::Hover { offset } => {
                let offset = self.editor().map(|editor| editor.byte_offset(offset));
                frame.tooltip = offset.and_then(|offset| self.hover(offset)).map(Markup::into_string);
            }
            Event::Tip { subject } => frame.tooltip = self.tip(&subject).map(Markup::into_string),
            Event::Tick => self.tick(effects),
            Event::Resize { width } => self.resized(width),
            Event::Stored { key, value } => self.stored(&key, value.as_deref()),
            Event::StorageFailed => self.storage_failed(),
            Event::Fragment { text } => self.fragment_changed(&text, effects),
        }
    }

    fn view(&self) -> Markup {
        Widget::view(self)
    }

    fn verify(&self) -> Result<(), String> {
        Widget::verify(self)
    }

    fn work(&self) -> Option<Work> {
        Widget::work(self)
    }

    fn next_tick(&self) -> Option<u32> {
        Widget::next_tick(self)
    }

    fn text_since(&mut self, revision: &mut Option<u32>) -> Option<String> {
        let editor = self.editor()?;
        (revision.replace(editor.revision()) != Some(editor.revision())).then(|| editor.text().to_owned())
    }

    fn snapshot(&mut self) -> Snapshot {
        let files = self.editor().map(|editor| (editor.files().to_vec(), editor.current()));
        Snapshot { files, saved: self.save() }
    }

    fn restore(&mut self, snapshot: Snapshot) {
        if let (Some(editor), Some((files, current))) = (self.editor(), snapshot.files) {
            editor.set_files(files);
            editor.show(current);
        }
        Widget::restore(self, &snapshot.saved);
    }
}

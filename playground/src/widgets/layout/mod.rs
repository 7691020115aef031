//! The `layout` widget: a header, and the bytes of each type in it.

mod map;
#[cfg(test)]
mod tests;

use maud::{Markup, html};
use reachable_core::session::layout::{ByteMap, Cell};
use serde::{Deserialize, Serialize};

use super::workbench::{self, Request, Workbench};
use crate::runtime::{Effects, Input, Start, Widget, action};
use crate::ui::{Editor, prose};

pub(crate) struct Layout {
    bench: Workbench,
    options: Options,
    in_editor: bool,
    maps: Vec<ByteMap>,
    /// The indices of a map and of one of its cells.
    picked: Option<(usize, usize)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    /// The page's claims: the size of each type in a packaged game, in order.
    sizes: Vec<u64>,
}

#[derive(Deserialize, Serialize)]
pub(crate) enum Action {
    Bench(workbench::Action),
    InEditor(bool),
    Pick(usize, usize),
}

impl Layout {
    fn refresh(&mut self) {
        (self.maps, self.picked) = (self.bench.session.byte_maps(self.in_editor), None);
    }

    /// The cell that was pressed, or else the one whose declaration the cursor is on.
    fn explained(&self) -> Option<&Cell> {
        let picked = self.picked.and_then(|(map, cell)| self.maps.get(map)?.cells.get(cell));
        picked
            .or_else(|| self.maps.iter().flat_map(|map| &map.cells).find(|cell| self.is_declared_here(cell)))
    }

    fn is_declared_here(&self, cell: &Cell) -> bool {
        cell.span.is_some_and(|span| self.bench.is_lit(span))
    }

    fn panel(&self) -> Markup {
        let is_lit = |map, index, cell: &Cell| match self.picked {
            Some(picked) => picked == (map, index),
            None => self.is_declared_here(cell),
        };
        let hint = "Each row is eight bytes. Press a cell to learn what it is for.";
        html! {
            .layout {
                .tabs {
                    @for (in_editor, name) in [(false, "Packaged game"), (true, "Editor")] {
                        button.tab data-click=(action(&Action::InEditor(in_editor))) aria-pressed=(in_editor == self.in_editor) { (name) }
                    }
                }
                .layout-maps {
                    @for (index, bytes) in self.maps.iter().enumerate() {
                        (map::view(bytes, index, &|at, cell| is_lit(index, at, cell)))
                    }
                    @if self.maps.is_empty() { p.muted { "Declare a class or a struct, and its bytes appear here." } }
                }
                (map::keys())
                p.remark aria-live="polite" { (prose(&self.explained().map_or(hint.to_owned(), map::sentence))) }
            }
        }
    }
}

impl Widget for Layout {
    type Action = Action;

    fn open(start: &Start) -> Result<Self, String> {
        let (bench, options) = (Workbench::new(&start.spec, String::new())?, start.spec.options()?);
        Ok(Layout { maps: bench.session.byte_maps(false), bench, options, in_editor: false, picked: None })
    }

    fn act(&mut self, action: Action, _: Input, _: &mut Effects) {
        match action {
            Action::Bench(action) => self.bench.act(action),
            Action::InEditor(in_editor) => self.in_editor = in_editor,
            Action::Pick(map, cell) => {
                self.picked = Some((map, cell));
                self.bench.cursor_moved();
                return self.bench.serve(self.explained().and_then(|cell| cell.span).map(Request::Show));
            }
        }
        self.refresh();
    }

    fn view(&self) -> Markup {
        self.bench.view(&|inner| action(&Action::Bench(inner)), false, self.panel())
    }

    fn verify(&self) -> Result<(), String> {
        let sizes: Vec<u64> = self.maps.iter().filter_map(|map| map.size).collect();
        if !self.options.sizes.is_empty() && sizes != self.options.sizes {
            return Err(format!("the sizes are {sizes:?}"));
        }
        self.bench.verify("")
    }

    fn restore(&mut self, saved: &str) {
        self.bench.restore(saved);
        self.refresh();
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        Some(&mut self.bench.editor)
    }

    fn settled(&mut self, _: &mut Effects) {
        self.bench.follow_editor();
        self.refresh();
    }

    fn cursor_moved(&mut self, _: &mut Effects) {
        self.bench.cursor_moved();
        self.picked = None;
    }
}

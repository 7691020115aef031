//! An arrow for each pointer that has a target.

use maud::{Markup, html};
use reachable_core::session::play::{Field, FieldRef, NodeId};

use super::View;
use crate::graph::layout::{Layout, Spot};
use crate::graph::route::{End, Route};

/// The most by which two arrows are apart where they meet one card.
const SPREAD: f32 = 11.0;

/// In a crowd, like arrows between the same two bands of this height share a path. The browser pays for each
/// element at every step, and would redraw the whole of a single path wherever a card changed.
const BAND: f32 = 300.0;

struct Arrow<'a> {
    at: FieldRef,
    field: &'a Field,
    /// The value of `data-pointer`.
    state: &'static str,
    target: NodeId,
    from: End,
    to: End,
}

impl Arrow<'_> {
    fn bands(&self) -> [u32; 2] {
        [self.from.y.min(self.to.y), self.from.y.max(self.to.y)].map(|y| (y / BAND) as u32)
    }
}

impl View<'_> {
    /// `choice` numbers the layout, where the style sheet has several to pick from.
    pub(super) fn arrows(&self, layout: &Layout, choice: Option<usize>, reasons: &[FieldRef]) -> Markup {
        let columns: Vec<Vec<Spot>> = (0..layout.grid.columns).map(|column| layout.column(column)).collect();
        let route = |arrow: &Arrow| Route::new(&layout.grid, &columns, arrow.from, arrow.to);
        let arrows = self.gather(layout);
        let draw = |alike: &[&Arrow], is_lit: bool| {
            let (mut lines, mut heads) = (String::new(), String::new());
            for route in alike.iter().map(|arrow| route(arrow)) {
                lines += &route.line();
                heads += &route.head();
            }
            html! {
                g.graph-arrow data-edge=(alike[0].field.kind.name()) data-pointer=(alike[0].state) data-lit[is_lit] {
                    path d=(lines) {}
                    path.graph-point d=(heads) {}
                }
            }
        };
        let is_followed = |arrow: &Arrow| self.step.pointer == Some(arrow.at);
        let view_box = format!("0 0 {} {}", layout.grid.width as i32, layout.height() as i32);
        let sheet = |content: Markup| {
            html! {
                svg.graph-arrows data-layout=[choice] viewBox=(view_box) preserveAspectRatio="none" aria-hidden="true"
                    data-explaining[!reasons.is_empty()] { (content) }
            }
        };
        // What a step changes has a sheet of its own, or the browser would lay out every arrow again.
        let step = html! {
            @match arrows.iter().find(|arrow| is_followed(arrow)) {
                // In a crowd, a moving glow would have hundreds of arrows redrawn in each frame.
                Some(arrow) if self.scene.is_dense => (draw(&[arrow], true)),
                Some(arrow) => (self.glow(arrow, &route(arrow), layout)),
                None => {}
            }
        };
        let is_lit =
            |arrow: &Arrow| reasons.contains(&arrow.at) || (is_followed(arrow) && !self.scene.is_dense);
        let look = |arrow: &Arrow| (is_lit(arrow), arrow.field.kind, arrow.state);
        let mut ordered: Vec<&Arrow> = arrows.iter().collect();
        if self.scene.is_dense {
            ordered.sort_by_key(|arrow| (look(arrow), arrow.bands()));
        }
        let shares_path =
            |a: &&Arrow, b: &&Arrow| self.scene.is_dense && (look(a), a.bands()) == (look(b), b.bands());
        let all = html! { @for alike in ordered.chunk_by(shares_path) { (draw(alike, is_lit(alike[0]))) } };
        html! { (sheet(step)) (sheet(all)) }
    }

    fn glow(&self, arrow: &Arrow, route: &Route, layout: &Layout) -> Markup {
        html! {
            // A new key each step starts the animation again.
            path.graph-glow data-key={ "glow" (self.pane.options.name) (self.pane.player.position()) "-" (layout.grid.columns) }
                data-edge=(arrow.field.kind.name()) data-pointer=(self.graph.state(arrow.field).name())
                pathLength="1" d=(route.line()) {}
        }
    }

    fn gather(&self, layout: &Layout) -> Vec<Arrow<'_>> {
        let mut arrows = Vec::new();
        for holder in self.scene.nodes(self.graph) {
            let Some(start) = layout.spot(&holder.key) else { continue };
            for (at, field, y) in self.scene.ports(holder) {
                let Some(target) = field.target.and_then(|target| self.graph.node(target)) else { continue };
                let Some(end) = layout.spot(&target.key) else { continue };
                let from = End { column: start.column, y: start.top + y };
                let to = End { column: end.column, y: end.top + self.scene.head_height() / 2.0 + 1.0 };
                // One that was freed with its holder leaves a trace, as that does.
                let state = if holder.is_freed() { "gone" } else { self.graph.state(field).name() };
                arrows.push(Arrow { at, field, state, target: target.id, from, to });
            }
        }
        self.spread(&mut arrows, layout);
        arrows
    }

    /// Arrows that meet one side of a card do so in the order of their starts, and so do not cross there.
    fn spread(&self, arrows: &mut [Arrow], layout: &Layout) {
        let side = |arrow: &Arrow| {
            (arrow.target, Route::arrives_from_left(&layout.grid, arrow.from.column, arrow.to.column))
        };
        arrows.sort_by_key(|arrow| (side(arrow), arrow.from.y as i32));
        for meeting in arrows.chunk_by_mut(|a, b| side(a) == side(b)) {
            let gaps = (meeting.len() - 1) as f32;
            let pitch = SPREAD.min((self.scene.head_height() - 16.0) / gaps.max(1.0));
            for (index, arrow) in meeting.iter_mut().enumerate() {
                arrow.to.y += (index as f32 - gaps / 2.0) * pitch;
            }
        }
    }

    /// The line from a row to the hand that drags it.
    pub(super) fn wire(&self) -> Markup {
        let board = &self.pane.board;
        let held = board.aim().and_then(|aim| aim.drag.as_ref()).zip(board.aimed(self.graph));
        html! {
            @if let Some((drag, (_, field))) = held {
                @let [x, y, start_x, start_y] = [drag.x, drag.y, drag.x - drag.dx, drag.y - drag.dy].map(|at| at as i32);
                svg.graph-wire.graph-arrow data-edge=(field.kind.name()) aria-hidden="true" {
                    path d=(format!("M{start_x} {start_y}C{x} {start_y} {start_x} {y} {x} {y}")) {}
                    circle.graph-point cx=(x) cy=(y) r="5" {}
                }
            }
        }
    }
}

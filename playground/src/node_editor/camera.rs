//! Which part of the graph is in view.

use super::shape::Rect;

/// Of the canvas, as in `node-editor.css`.
pub(super) const HEIGHT: f32 = 380.0;
const MARGIN: f32 = 20.0;

const FARTHEST: f32 = 0.15;
const LEGIBLE: f32 = 0.6;
const NEAREST: f32 = 2.0;

type Point = (f32, f32);

/// A point of the graph is drawn at `point * scale + offset`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    pub offset: Point,
    pub scale: f32,
}

impl Camera {
    /// Shows all of `bounds`.
    pub fn fitting(bounds: Rect, viewport: Point) -> Self {
        let room = |seen: f32, needed: i32| (seen - 2.0 * MARGIN) / needed.max(1) as f32;
        let scale = room(viewport.0, bounds.width).min(room(viewport.1, bounds.height)).clamp(FARTHEST, 1.0);
        Self { offset: (0.0, 0.0), scale }.centred_on(bounds, viewport)
    }

    /// Shows all of `bounds`, or where that would be too small to read, its top left corner.
    pub fn legible(bounds: Rect, viewport: Point) -> Self {
        let scale = Self::fitting(bounds, viewport).scale.max(LEGIBLE);
        let (x, y) = Self { offset: (0.0, 0.0), scale }.centred_on(bounds, viewport).offset;
        let edge = |start: i32| MARGIN / 2.0 - start as f32 * scale;
        Self { offset: (x.max(edge(bounds.x)), y.max(edge(bounds.y))), scale }
    }

    pub fn centred_on(self, rect: Rect, viewport: Point) -> Self {
        let (x, y) = rect.centre();
        let offset = (viewport.0 / 2.0 - x as f32 * self.scale, viewport.1 / 2.0 - y as f32 * self.scale);
        Self { offset, ..self }
    }

    /// What is at `fixed` on the screen stays there.
    pub fn zoomed(self, factor: f32, fixed: Point) -> Self {
        let scale = (self.scale * factor).clamp(FARTHEST, NEAREST);
        let offset = |fixed: f32, offset: f32| fixed - (fixed - offset) * scale / self.scale;
        Self { offset: (offset(fixed.0, self.offset.0), offset(fixed.1, self.offset.1)), scale }
    }

    pub fn sees(self, rect: Rect, viewport: Point) -> bool {
        let seen = Rect::between(self.to_graph((0.0, 0.0)), self.to_graph(viewport));
        seen.union(rect) == seen
    }

    pub fn to_graph(self, (x, y): Point) -> (i32, i32) {
        (((x - self.offset.0) / self.scale) as i32, ((y - self.offset.1) / self.scale) as i32)
    }

    pub fn to_screen(self, (x, y): (i32, i32)) -> Point {
        (x as f32 * self.scale + self.offset.0, y as f32 * self.scale + self.offset.1)
    }
}

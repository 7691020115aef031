//! The course of an arrow. It curves only in the gutters, and crosses a column only between two cards.
//!
//! Each arrow is routed on its own, so adding one never moves another.

use std::fmt::Write;

use super::layout::{Grid, Spot};

const HEAD_LENGTH: f32 = 8.0;

/// One end of an arrow: a column, and a height on the stage.
#[derive(Clone, Copy, PartialEq)]
pub struct End {
    pub column: usize,
    pub y: f32,
}

/// Points joined by curves that leave and arrive level.
pub struct Route {
    points: Vec<(f32, f32)>,
    /// For an arrow that returns to its own column: how far it swings out, to the right if positive.
    swing: Option<f32>,
}

impl Route {
    /// `columns` holds the cards of each column from the top down.
    pub fn new(grid: &Grid, columns: &[Vec<Spot>], from: End, to: End) -> Route {
        if from.column == to.column {
            return Route::around(grid, from, to);
        }
        let rightwards = to.column > from.column;
        let sides = |column| {
            let (left, right) = (grid.left(column), grid.right(column));
            if rightwards { (left, right) } else { (right, left) }
        };
        let mut points = vec![(sides(from.column).1, from.y)];
        let distance = from.column.abs_diff(to.column);
        for passed in 1..distance {
            let column = if rightwards { from.column + passed } else { from.column - passed };
            let straight = from.y + (to.y - from.y) * passed as f32 / distance as f32;
            let y = crossing(&columns[column], straight, grid.gap);
            let (enter, leave) = sides(column);
            points.extend([(enter, y), (leave, y)]);
        }
        points.push((sides(to.column).0, to.y));
        Route { points, swing: None }
    }

    /// An arrow within one column runs in the gutter to its right, which the last column lacks.
    pub fn arrives_from_left(grid: &Grid, from: usize, to: usize) -> bool {
        from < to || (from == to && to + 1 == grid.columns)
    }

    pub fn leaves_to_left(grid: &Grid, from: usize, to: usize) -> bool {
        Route::arrives_from_left(grid, to, from)
    }

    /// Longer arrows swing wider, so that they nest.
    fn around(grid: &Grid, from: End, to: End) -> Route {
        let reach = (24.0 + (from.y - to.y).abs() * 0.15).min(grid.gutter);
        let (x, swing) = match Route::leaves_to_left(grid, from.column, to.column) {
            true => (grid.left(from.column), -reach),
            false => (grid.right(from.column), reach),
        };
        Route { points: vec![(x, from.y), (x, to.y)], swing: Some(swing) }
    }

    /// SVG path data for the line, which stops short of the arrow's point.
    pub fn line(&self) -> String {
        let (start_x, start_y) = self.points[0];
        let mut data = format!("M{} {}", start_x as i32, start_y as i32);
        for (index, pair) in self.points.windows(2).enumerate() {
            let [(x0, y0), (mut x1, y1)] = [pair[0], pair[1]];
            if index + 2 == self.points.len() {
                x1 -= self.heading() * HEAD_LENGTH;
            }
            let (pull0, pull1) = match self.swing {
                Some(swing) => (x0 + swing, x0 + swing),
                None => (x0 + (x1 - x0) * 0.6, x1 - (x1 - x0) * 0.6),
            };
            let [a, b, c, d, e] = [pull0, y0, pull1, y1, x1].map(|number| number as i32);
            let _ = write!(data, "C{a} {b} {c} {d} {e} {d}");
        }
        data
    }

    /// SVG path data for the arrowhead.
    pub fn head(&self) -> String {
        let (x, y) = self.points[self.points.len() - 1];
        let back = (-self.heading() * HEAD_LENGTH) as i32;
        format!("M{} {}l{back} -4v8z", x as i32, y as i32)
    }

    /// 1 if the arrow arrives pointing right, -1 if pointing left.
    fn heading(&self) -> f32 {
        let run = self.points[self.points.len() - 1].0 - self.points[0].0;
        self.swing.map_or(run, |swing| -swing).signum()
    }
}

/// The height nearest to `y` at which a line can pass through a column without touching a card.
fn crossing(cards: &[Spot], y: f32, gap: f32) -> f32 {
    // Off the middle of the gap, since badges stand on a card's top edge.
    let (above, below) = (gap * 0.6, gap * 0.3);
    let blocking = cards.iter().find(|card| y > card.top - above && y < card.bottom() + below);
    match blocking {
        Some(card) if y < card.top + card.height / 2.0 => card.top - above,
        Some(card) => card.bottom() + below,
        None => y,
    }
}

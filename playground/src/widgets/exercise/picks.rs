//! Answers that are picked from a list: true statements, survivors, or an order of lines.

use maud::{Markup, html};
use reachable_core::exercise::Exercise;
use serde::{Deserialize, Serialize};

use crate::runtime::{DragPhase, Input};
use crate::ui::prose;

#[derive(Deserialize, Serialize)]
pub(crate) enum Pick {
    Toggle(String),
    /// Moves a line by one place. A log may hold it twice, so `twins_above` says which is meant.
    Shift {
        line: String,
        twins_above: usize,
        by: isize,
    },
    /// Takes the line that was at this place to the place under the pointer.
    Drag(usize),
}

type Wrap<'a> = &'a dyn Fn(Pick) -> String;

impl Pick {
    /// Returns whether the picks changed. `held` is the place of the line that is being dragged.
    pub fn apply(self, input: &Input, picks: &mut Vec<String>, held: &mut usize) -> bool {
        match self {
            Pick::Toggle(text) => {
                picks.retain(|pick| *pick != text);
                picks.extend((input.text() == "true").then_some(text));
                true
            }
            Pick::Shift { line, twins_above, by } => {
                let from = (0..picks.len()).filter(|&place| picks[place] == line).nth(twins_above);
                from.is_some_and(|from| move_line(picks, from, from.saturating_add_signed(by)))
            }
            Pick::Drag(place) => {
                let Input::Drag(drag) = input else { return false };
                if drag.phase == DragPhase::Start {
                    *held = place;
                }
                let over = drag.over.as_deref().filter(|_| drag.phase != DragPhase::Cancel);
                let Some(to) = over.and_then(|over| over.parse().ok()) else { return false };
                move_line(picks, std::mem::replace(held, to), to)
            }
        }
    }
}

fn move_line(lines: &mut Vec<String>, from: usize, to: usize) -> bool {
    let moves = from != to && from.max(to) < lines.len();
    if moves {
        let line = lines.remove(from);
        lines.insert(to, line);
    }
    moves
}

pub fn choices(exercise: &Exercise, picks: &[String], is_checked: bool, wrap: Wrap) -> Markup {
    html! {
        ul.exercise-choices {
            @for choice in &exercise.choices {
                @let is_right = choice.right == picks.contains(&choice.text);
                li data-result=[is_checked.then_some(if is_right { "passed" } else { "failed" })] {
                    (checkbox(&choice.text, prose(&choice.text), picks, wrap))
                    @if is_checked {
                        p { b { @if choice.right { "True. " } @else { "False. " } } (prose(&choice.reason)) }
                    }
                }
            }
        }
    }
}

pub fn survivors(exercise: &Exercise, picks: &[String], wrap: Wrap) -> Markup {
    html! {
        .eyebrow { "Tick those that are left" }
        ul.exercise-survivors {
            @for object in &exercise.objects { li { (checkbox(object, html! { (object) }, picks, wrap)) } }
        }
    }
}

fn checkbox(text: &String, label: Markup, picks: &[String], wrap: Wrap) -> Markup {
    html! {
        label.check {
            input type="checkbox" checked[picks.contains(text)] data-change=(wrap(Pick::Toggle(text.clone())));
            span { (label) }
        }
    }
}

pub fn order(lines: &[String], wrap: Wrap) -> Markup {
    html! {
        .eyebrow { "The log, first line first" }
        ol.exercise-order {
            @for (place, line) in lines.iter().enumerate() {
                @let twins_above = lines[..place].iter().filter(|other| *other == line).count();
                @let shift = |by| wrap(Pick::Shift { line: line.clone(), twins_above, by });
                li data-key={ "line " (twins_above) " " (line) } data-drop=(place) {
                    span.exercise-line data-drag=(wrap(Pick::Drag(place))) { (line) }
                    button.button.small.quiet aria-label={ "Move “" (line) "” up" } aria-disabled=(place == 0)
                        data-click=(shift(-1)) { "↑" }
                    button.button.small.quiet aria-label={ "Move “" (line) "” down" }
                        aria-disabled=(place + 1 == lines.len()) data-click=(shift(1)) { "↓" }
                }
            }
        }
    }
}

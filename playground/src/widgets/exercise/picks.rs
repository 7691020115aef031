//! Answers that are picked from a list: true statements, survivors, or an order of lines.

use maud::{Markup, html};
use reachable_core::exercise::Exercise;
use serde::{Deserialize, Serialize};

use crate::runtime::{DragPhase, Input};
use crate::ui::prose;

#[derive(Deserialize, Serialize)]
pub(crate) enum Pick {
    Toggle(String),
    /// Takes a line to a place, or on a drag to the place of the line under the pointer.
    Move(String, usize),
}

type Wrap<'a> = &'a dyn Fn(Pick) -> String;

impl Pick {
    /// Returns whether the picks changed.
    pub fn apply(self, input: &Input, picks: &mut Vec<String>) -> bool {
        match self {
            Pick::Toggle(text) => {
                picks.retain(|pick| *pick != text);
                picks.extend((input.text() == "true").then_some(text));
                true
            }
            Pick::Move(line, place) => {
                let to = match input {
                    Input::Drag(drag) if drag.phase == DragPhase::Cancel => None,
                    Input::Drag(drag) => drag.over.as_deref().and_then(|over| over.parse().ok()),
                    _ => Some(place),
                };
                let from = picks.iter().position(|pick| *pick == line);
                let Some((from, to)) = from.zip(to).filter(|&(from, to)| from != to && to < picks.len())
                else {
                    return false;
                };
                picks.remove(from);
                picks.insert(to, line);
                true
            }
        }
    }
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
                @let to = |place| wrap(Pick::Move(line.clone(), place));
                li data-key={ "line " (line) } data-drop=(place) {
                    span.exercise-line data-drag=(to(place)) { (line) }
                    button.button.small.quiet aria-label={ "Move “" (line) "” up" } aria-disabled=(place == 0)
                        data-click=(to(place.saturating_sub(1))) { "↑" }
                    button.button.small.quiet aria-label={ "Move “" (line) "” down" }
                        aria-disabled=(place + 1 == lines.len()) data-click=(to(place + 1)) { "↓" }
                }
            }
        }
    }
}

//! The call stack and the log, as they stand at the player's step.

use std::ops::Range;

use maud::{Markup, html};
use reachable_core::session::run::LogLine;

use super::player::Player;

/// The log shows its latest lines.
const MOST_LOG_LINES: usize = 200;
const LONGEST_LOG_LINE: usize = 2_000;

/// Of a deeper stack, the innermost calls are shown.
const MOST_CALLERS: usize = 24;

impl Player {
    pub fn stack(&self) -> Markup {
        let stack = self.step().map(|step| self.timeline.stack(step)).unwrap_or_default();
        let hidden = stack.len().saturating_sub(MOST_CALLERS);
        html! {
            .frame-pane.frame-stack {
                .frame-heading {
                    span.eyebrow { "Call stack" }
                    span.frame-key data-actor="engine" { "engine" }
                    span.frame-key data-actor="yours" { "yours" }
                }
                .frame-scroll tabindex="0" role="group" aria-label="Call stack, outermost first" {
                    ol {
                        @if hidden > 0 { li.muted { (hidden) " outer calls" } }
                        @for (depth, caller) in stack[hidden..].iter().enumerate() {
                            @let owner = if caller.is_yours { "yours" } else { "engine" };
                            li data-actor=(owner) style={ "--depth:" (depth.min(9)) } {
                                span.frame-function { (caller.name) }
                                span.visually-hidden { ", " (owner) ", " }
                                span.frame-object { (caller.object) }
                            }
                        }
                    }
                }
            }
        }
    }

    pub fn log(&self) -> Markup {
        log(&self.timeline.log, self.step().map_or(0..0, |step| step.log.clone()))
    }
}

/// The log as far as the end of `new`, with those lines lit.
pub fn log(lines: &[LogLine], new: Range<usize>) -> Markup {
    let first = new.end.saturating_sub(MOST_LOG_LINES);
    html! {
        .frame-pane.frame-log {
            .frame-heading { span.eyebrow { "Log" } }
            .frame-scroll tabindex="0" role="group" aria-label="Log" {
                ol {
                    @if new.end == 0 { li.muted { "Nothing yet." } }
                    @if first > 0 { li.muted { (first) " earlier lines" } }
                    @for (index, line) in lines.iter().enumerate().take(new.end).skip(first) {
                        li.new[new.contains(&index)] {
                            span.frame-stamp title="Frame" { (line.frame) }
                            span.frame-logged { (&line.text[..line.text.floor_char_boundary(LONGEST_LOG_LINE)]) }
                        }
                    }
                }
            }
        }
    }
}

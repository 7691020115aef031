//! The model's sentences as markup.

use maud::{Markup, html};

/// Sets what stands between backticks as code. All of it stays text.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

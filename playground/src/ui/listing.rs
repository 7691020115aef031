//! C++ in colour, without an editor.

use maud::{Markup, PreEscaped, html};
use reachable_core::session::source::{Highlight, highlight};

pub fn coloured(text: &str) -> Markup {
    let lines: Vec<String> = coloured_lines(text).into_iter().map(Markup::into_string).collect();
    PreEscaped(lines.join("\n"))
}

/// The markup of each line. A comment that spans lines is coloured on each of them.
pub fn coloured_lines(text: &str) -> Vec<Markup> {
    let mut lines = vec![String::new()];
    let mut write = |piece: &str, class: Option<&str>| {
        for (index, part) in piece.split('\n').enumerate() {
            if index > 0 {
                lines.push(String::new());
            }
            let markup = html! { @if class.is_some() { span class=[class] { (part) } } @else { (part) } };
            if let Some(line) = lines.last_mut() {
                line.push_str(&markup.0);
            }
        }
    };
    let mut written = 0;
    for (range, kind) in highlight(text) {
        write(&text[written..range.start], None);
        written = range.end;
        write(&text[range], class(kind));
    }
    write(&text[written..], None);
    lines.into_iter().map(PreEscaped).collect()
}

fn class(kind: Highlight) -> Option<&'static str> {
    Some(match kind {
        Highlight::Keyword => "t-keyword",
        Highlight::Type => "t-type",
        Highlight::Macro => "t-macro",
        Highlight::Reflection => "t-reflection",
        Highlight::String => "t-string",
        Highlight::Number => "t-number",
        Highlight::Comment => "t-comment",
        Highlight::Preprocessor => "t-preprocessor",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_code_stays_text() {
        let markup = coloured("// <b>\n\"<i>\" <u>").into_string();
        assert_eq!(markup.matches("&lt;").count(), 3);
    }

    #[test]
    fn a_long_comment_is_coloured_on_every_line() {
        let lines = coloured_lines("/* one\ntwo */");
        assert_eq!(lines[1].0, r#"<span class="t-comment">two */</span>"#);
    }
}

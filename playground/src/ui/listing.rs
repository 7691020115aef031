//! C++ in colour, without an editor.

use maud::{Markup, PreEscaped, Render};
use reachable_core::session::source::{Highlight, highlight};

/// A comment that spans lines is coloured on each of them.
pub fn coloured(text: &str) -> Markup {
    let (mut markup, mut written) = (String::with_capacity(text.len() * 3), 0);
    for (range, class) in highlight(text).into_iter().filter_map(|(range, kind)| Some((range, class(kind)?)))
    {
        text[written..range.start].render_to(&mut markup);
        written = range.end;
        for (index, part) in text[range].split('\n').enumerate() {
            markup.extend([if index > 0 { "\n" } else { "" }, "<span class=\"", class, "\">"]);
            part.render_to(&mut markup);
            markup += "</span>";
        }
    }
    text[written..].render_to(&mut markup);
    PreEscaped(markup)
}

pub fn coloured_lines(text: &str) -> Vec<Markup> {
    coloured(text).0.split('\n').map(|line| PreEscaped(line.to_owned())).collect()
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

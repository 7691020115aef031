//! Cuts Markdown at its fenced blocks, and puts HTML in their place.

use maud::Markup;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Markdown(&'a str),
    Fenced { language: String, text: String, line: usize },
}

/// Only blocks in one of `languages` are cut out.
pub fn pieces<'a>(markdown: &'a str, languages: &[&str]) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut open = None;
    let mut taken = 0;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _)
                if languages.contains(&&*language) =>
            {
                pieces.push(Piece::Markdown(&markdown[taken..range.start]));
                taken = range.end;
                let line = markdown[..range.start].matches('\n').count() + 1;
                open = Some(Piece::Fenced { language: language.into_string(), text: String::new(), line });
            }
            (Event::Text(more), Some(Piece::Fenced { text, .. })) => text.push_str(&more),
            (Event::End(TagEnd::CodeBlock), _) => pieces.extend(open.take()),
            _ => {}
        }
    }
    pieces.push(Piece::Markdown(&markdown[taken..]));
    pieces
}

/// On one line, since a blank line would end Markdown's HTML block.
pub fn html_block(markup: Markup) -> String {
    markup.into_string().replace('\n', "&#10;") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_named_languages_are_cut_out() {
        let found = pieces("Hi\n\n```cpp\nint A;\n```\n\n```text\nplain\n```\n", &["cpp"]);
        let block = Piece::Fenced { language: "cpp".into(), text: "int A;\n".into(), line: 3 };
        assert_eq!(found, [Piece::Markdown("Hi\n\n"), block, Piece::Markdown("\n\n```text\nplain\n```\n")]);
    }

    #[test]
    fn blank_lines_do_not_end_an_html_block() {
        assert_eq!(html_block(maud::html! { div { "a\n\nb" } }), "<div>a&#10;&#10;b</div>\n");
    }
}

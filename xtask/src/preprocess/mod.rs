//! The mdBook preprocessor. It draws each fenced `widget` block by running the model, and colours C++.

mod widget;

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use maud::{Markup, html};
use mdbook_preprocessor::book::{BookItem, Chapter};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use reachable_playground::ui::coloured;

/// The environment variable that limits drawing to the pages whose path holds its value.
pub const ONLY_PAGES: &str = "REACHABLE_ONLY_PAGES";

/// The model's depth limit needs more than a main thread has on Windows.
const STACK_BYTES: usize = 64 << 20;

pub fn run() -> Result<()> {
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin())?;
        let source = context.root.join(&context.config.book.src);
        expand_all(&mut book.items, &source, &mut BTreeSet::new())?;
        Ok(serde_json::to_writer(io::BufWriter::new(io::stdout()), &book)?)
    })?;
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn expand_all(items: &mut [BookItem], source: &Path, ids: &mut BTreeSet<String>) -> Result<()> {
    let only = std::env::var(ONLY_PAGES).unwrap_or_default();
    for item in items {
        let BookItem::Chapter(chapter) = item else { continue };
        if let Some(path) = chapter.source_path.clone().filter(|path| path.to_string_lossy().contains(&only))
        {
            let folder = source.join(path.parent().unwrap_or(&path));
            expand(chapter, &folder, ids).with_context(|| format!("in {}", path.display()))?;
        }
        expand_all(&mut chapter.sub_items, source, ids)?;
    }
    Ok(())
}

fn expand(chapter: &mut Chapter, folder: &Path, ids: &mut BTreeSet<String>) -> Result<()> {
    for block in fenced_blocks(&chapter.content).into_iter().rev() {
        let markup = match block.language.as_str() {
            "widget" => {
                let line = chapter.content[..block.range.start].lines().count() + 1;
                widget::draw(&block.text, folder, ids)
                    .with_context(|| format!("in the widget at line {line}"))?
            }
            "cpp" => html! { .listing.block tabindex="0" { (coloured(block.text.trim_end())) } },
            _ => continue,
        };
        chapter.content.replace_range(block.range, &on_one_line(markup));
    }
    Ok(())
}

/// A blank line would end Markdown's HTML block.
fn on_one_line(markup: Markup) -> String {
    markup.into_string().replace('\n', "&#10;") + "\n"
}

struct Fenced {
    language: String,
    text: String,
    range: Range<usize>,
}

fn fenced_blocks(markdown: &str) -> Vec<Fenced> {
    let mut blocks = Vec::new();
    let mut open = None;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                open = Some(Fenced { language: language.into_string(), text: String::new(), range });
            }
            (Event::Text(text), Some(block)) => block.text.push_str(&text),
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expanded(markdown: &str) -> Result<String> {
        let mut chapter = Chapter::new("Test", markdown.to_owned(), "test.md", Vec::new());
        expand(&mut chapter, Path::new("."), &mut BTreeSet::new()).map(|()| chapter.content)
    }

    #[test]
    fn cpp_becomes_one_html_block_and_other_fences_stay() {
        let page = expanded("```cpp\nint A;\n\nint B;\n```\n\n```text\nplain\n```\n").unwrap();
        assert!(page.lines().next().unwrap().ends_with("B;</div>"));
        assert!(page.ends_with("```text\nplain\n```\n"));
    }

    #[test]
    fn a_bad_widget_is_reported_with_its_line() {
        let error = expanded("# Title\n\n```widget\nkind = 'nope'\nid = 'a'\n```\n").unwrap_err();
        assert_eq!(format!("{error:#}"), "in the widget at line 3: there is no widget of kind `nope`");
    }
}

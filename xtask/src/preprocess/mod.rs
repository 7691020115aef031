//! The mdBook preprocessor. It draws each fenced `widget` block by running the model, colours C++, and
//! adds what a page knows of the rest of the book.

mod examples;
mod fences;
mod page;
mod reference;

use std::collections::BTreeSet;
use std::io;

use anyhow::{Context, Result, ensure};
use mdbook_preprocessor::book::{BookItem, Chapter};

use page::{Contents, Page};

/// The environment variable that limits drawing to the pages whose path holds its value, or one of
/// several with commas between them.
pub const ONLY_PAGES: &str = "REACHABLE_ONLY_PAGES";

pub fn run() -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin())?;
    let source = context.root.join(&context.config.book.src);
    let only = std::env::var(ONLY_PAGES).unwrap_or_default();
    let mut pages = Vec::new();
    for chapter in chapters(&mut book.items) {
        let path = chapter.source_path.clone().unwrap_or_default();
        if only.split(',').any(|part| path.to_string_lossy().contains(part)) {
            pages.push((
                Page::read(chapter, &source).with_context(|| format!("in {}", path.display()))?,
                chapter,
            ));
        }
    }
    let mut ids = BTreeSet::new();
    for id in pages.iter().flat_map(|(page, _)| page.widget_ids()) {
        ensure!(ids.insert(id), "two widgets have the id `{id}`");
    }
    let contents = Contents::new(pages.iter().map(|(page, _)| page), &source)?;
    for (page, chapter) in pages {
        chapter.content = page.render(&contents).with_context(|| format!("in \"{}\"", chapter.name))?;
    }
    Ok(serde_json::to_writer(io::BufWriter::new(io::stdout()), &book)?)
}

/// The book has no nested chapters.
fn chapters(items: &mut [BookItem]) -> impl Iterator<Item = &mut Chapter> {
    items
        .iter_mut()
        .filter_map(|item| if let BookItem::Chapter(chapter) = item { Some(chapter) } else { None })
}

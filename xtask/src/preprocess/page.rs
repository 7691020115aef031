//! One page of the book, from Markdown with fenced blocks to Markdown with widgets drawn.

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result};
use maud::{Markup, html};
use mdbook_preprocessor::book::Chapter;
use reachable_playground::Chain;
use reachable_playground::runtime::{Instance, Spec, Start};
use reachable_playground::ui::{coloured, prose};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::fences::{Piece, html_block, pieces};
use super::{examples, reference};
use crate::exercises::{self, read_source};

pub struct Page {
    title: String,
    /// The page's folder inside the book, empty at the root.
    folder: String,
    parts: Vec<Part>,
}

enum Part {
    Markdown(String),
    Widget { spec: Spec, caption: Option<String>, line: usize },
}

#[derive(Deserialize)]
struct Block {
    kind: String,
    id: String,
    #[serde(default)]
    files: Vec<String>,
    caption: Option<String>,
    #[serde(flatten)]
    options: Map<String, Value>,
}

/// What pages need to know of the whole book.
pub struct Contents {
    chain: Chain,
    /// Each chapter's title, page and exercises, for the progress page.
    chapters: Vec<Value>,
    /// The ids of each page's exercises, for the sidebar.
    exercise_ids: Map<String, Value>,
}

impl Contents {
    pub fn new<'a>(pages: impl Iterator<Item = &'a Page>, source: &Path) -> Result<Contents> {
        let chain = toml::from_str(&fs::read_to_string(source.join("chain.toml"))?)?;
        let mut contents = Contents { chain, chapters: Vec::new(), exercise_ids: Map::new() };
        for page in pages.filter(|page| page.exercises().next().is_some()) {
            let address = format!("{}/index.html", page.folder);
            let entry = |spec: &Spec| json!({ "id": spec.id, "title": spec.options.get("title") });
            let exercises: Value = page.exercises().map(entry).collect();
            contents.chapters.push(json!({ "title": page.title, "page": address, "exercises": exercises }));
            contents.exercise_ids.insert(address, page.exercises().map(|spec| spec.id.clone()).collect());
        }
        Ok(contents)
    }
}

impl Page {
    pub fn read(chapter: &Chapter, source: &Path) -> Result<Page> {
        let folder = chapter.source_path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        examples::check_links(&chapter.content, source)?;
        let part = |piece| match piece {
            Piece::Markdown(text) => Ok(Part::Markdown(text.to_owned())),
            Piece::Fenced { language, text, line } => match language.as_str() {
                "widget" => widget(&text, source, folder, line).with_context(|| in_widget(line)),
                "reference" => reference::write(text.trim()).map(Part::Markdown),
                _ => Ok(Part::Markdown(listing(&text))),
            },
        };
        let parts = pieces(&chapter.content, &["widget", "reference", "cpp"]).into_iter().map(part);
        let folder = folder.to_string_lossy().into_owned();
        Ok(Page { title: chapter.name.clone(), folder, parts: parts.collect::<Result<_>>()? })
    }

    pub fn widget_ids(&self) -> impl Iterator<Item = &str> {
        self.specs().map(|spec| spec.id.as_str())
    }

    pub fn render(self, contents: &Contents) -> Result<String> {
        let root = if self.folder.is_empty() { "" } else { "../" };
        let mut markdown = String::new();
        for part in self.parts {
            markdown += &match part {
                Part::Markdown(text) => text,
                Part::Widget { mut spec, caption, line } => {
                    if spec.kind == "progress" {
                        spec.options.insert("chapters".into(), contents.chapters.clone().into());
                    }
                    let start = Start { root: root.to_owned(), ..spec.into() };
                    html_block(draw(&start, caption).with_context(|| in_widget(line))?)
                }
            };
        }
        if let (Some(strip), Some(title_end)) =
            (contents.chain.strip(&self.folder, root), markdown.find('\n'))
        {
            markdown.insert_str(title_end, &format!("\n\n{}", html_block(strip)));
        }
        let index = html! { div hidden data-exercises=(serde_json::to_string(&contents.exercise_ids)?) {} };
        Ok(format!("{markdown}\n\n{}", html_block(index)))
    }

    fn specs(&self) -> impl Iterator<Item = &Spec> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Widget { spec, .. } = part { Some(spec) } else { None })
    }

    fn exercises(&self) -> impl Iterator<Item = &Spec> {
        self.specs().filter(|spec| spec.kind == "exercise")
    }
}

pub fn listing(code: &str) -> String {
    html_block(html! { div.listing.block tabindex="0" { (coloured(code.trim_end())) } })
}

fn widget(toml: &str, source: &Path, folder: &Path, line: usize) -> Result<Part> {
    let folder = source.join(folder);
    let Block { kind, id, files, caption, mut options } = toml::from_str(toml)?;
    let files = files.iter().map(|name| read_source(&folder.join(name))).collect::<Result<_>>()?;
    if kind == "exercise" {
        options = exercises::load(&folder.join("exercises").join(&id))?;
        // Only the tests need the wrong answers.
        options.remove("wrong");
    }
    if let Some(menu) = options.get_mut("menu").filter(|_| kind == "playground") {
        *menu = examples::menu(source)?;
    }
    Ok(Part::Widget { spec: Spec { kind, id, files, options }, caption, line })
}

fn draw(start: &Start, caption: Option<String>) -> Result<Markup> {
    let instance = Instance::open(start).map_err(Error::msg)?;
    instance.verify().map_err(Error::msg).context("the model contradicts the page")?;
    let spec = &start.spec;
    Ok(html! {
        .widget id=(spec.id) data-widget=(spec.kind) data-state="static" data-spec=(serde_json::to_string(spec)?) {
            .widget-body { (instance.view()) }
            @if let Some(caption) = caption { .widget-caption { (prose(&caption)) } }
        }
    })
}

fn in_widget(line: usize) -> String {
    format!("in the widget at line {line}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::root;

    fn rendered(block: &str) -> Result<String> {
        let markdown = format!("# Title\n\n```widget\nid = 'a'\n{block}\n```\n");
        let source = root().join("src");
        let page = Page::read(&Chapter::new("Title", markdown, "pointers/index.md", Vec::new()), &source)?;
        let contents = Contents::new([&page].into_iter(), &source)?;
        page.render(&contents)
    }

    #[test]
    fn a_block_becomes_a_widget_with_its_first_state_drawn() {
        let page = rendered("kind = 'heap'\nscript = 'add UObject as Lonely'").unwrap();
        assert!(page.contains(r#"data-widget="heap" data-state="static""#));
        assert!(page.contains(r#"data-object="Lonely""#));
        assert!(page.contains(r#"aria-current="step">Garbage collection"#));
    }

    #[test]
    fn a_claim_that_the_model_contradicts_stops_the_build() {
        let block = r#"kind = 'heap'
            script = "add UObject as Lonely\ncollect\nexpect alive Lonely""#;
        let error = format!("{:#}", rendered(block).unwrap_err());
        assert!(error.starts_with("in the widget at line 3: the model contradicts the page"), "{error}");
    }
}

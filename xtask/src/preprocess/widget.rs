//! From the TOML of a fenced block to a widget with its first state drawn.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use maud::{Markup, html};
use reachable_core::session::source::Source;
use reachable_playground::runtime::{Instance, Spec};
use reachable_playground::ui::prose;
use serde::Deserialize;

#[derive(Deserialize)]
struct Block {
    kind: String,
    id: String,
    #[serde(default)]
    files: Vec<String>,
    caption: Option<String>,
    #[serde(flatten)]
    options: serde_json::Map<String, serde_json::Value>,
}

pub fn draw(toml: &str, folder: &Path, ids: &mut BTreeSet<String>) -> Result<Markup> {
    let Block { kind, id, files, caption, options } = toml::from_str(toml)?;
    ensure!(ids.insert(id.clone()), "another widget has the id `{id}`");
    let files = files.iter().map(|name| read_source(&folder.join(name))).collect::<Result<_>>()?;
    let spec = Spec { kind, id, files, options };
    let instance = Instance::open(&spec.clone().into()).map_err(Error::msg)?;
    instance.verify().map_err(Error::msg).context("the model contradicts the page")?;
    Ok(html! {
        .widget id=(spec.id) data-widget=(spec.kind) data-state="static" data-spec=(serde_json::to_string(&spec)?) {
            .widget-body { (instance.view()) }
            @if let Some(caption) = caption { .widget-caption { (prose(&caption)) } }
        }
    })
}

fn read_source(path: &Path) -> Result<Source> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Source::new(path.file_name().unwrap_or_default().to_string_lossy(), text))
}

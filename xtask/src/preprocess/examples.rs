//! The playground's menu, and the links of the book that open its examples.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::exercises::read_source;

const CATALOGUE: &str = "examples.toml";
const LINK: &str = "playground.html#example=";

#[derive(Deserialize)]
struct Catalogue {
    examples: Vec<Example>,
}

#[derive(Deserialize)]
struct Example {
    name: String,
    /// Relative to the book's source.
    files: Vec<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// Every example, with its files read in.
pub fn menu(source: &Path) -> Result<Value> {
    let entry = |Example { name, files, mut rest }| {
        let files: Vec<_> =
            files.iter().map(|path| read_source(&source.join(path))).collect::<Result<_>>()?;
        rest.extend([("name".into(), name.into()), ("files".into(), serde_json::to_value(files)?)]);
        Ok(Value::Object(rest))
    };
    read(source)?.into_iter().map(entry).collect()
}

/// Fails if the page links to an example that does not exist.
pub fn check_links(markdown: &str, source: &Path) -> Result<()> {
    let examples = read(source)?;
    for after in markdown.split(LINK).skip(1) {
        let name = after.split([')', '"', ' ', '\n']).next().unwrap_or_default();
        let count = examples.iter().filter(|example| example.name == name).count();
        ensure!(count == 1, "a link opens the example `{name}`, and {CATALOGUE} has {count} of that name");
    }
    Ok(())
}

fn read(source: &Path) -> Result<Vec<Example>> {
    let text = fs::read_to_string(source.join(CATALOGUE))?;
    Ok(toml::from_str::<Catalogue>(&text).context(CATALOGUE)?.examples)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::root;

    #[test]
    fn a_link_to_a_missing_example_stops_the_build() {
        let check = |name| check_links(&format!("[Run it](../{LINK}{name})."), &root().join("src"));
        assert!(check("turret").is_ok());
        assert!(check("tur").unwrap_err().to_string().contains("`tur`"));
    }
}

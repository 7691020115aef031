//! From the paths on the command line to sources.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use ignore::WalkBuilder;
use reachable_core::session::project::{Project, Settings};
use reachable_core::session::source::{MAX_SOURCE_BYTES, Source};

const SKIPPED_FOLDERS: [&str; 3] = ["Intermediate", "Binaries", "ThirdParty"];

/// Enough for the parser to see that a file is past its limit, even in UTF-16.
const MAX_READ_BYTES: u64 = 2 * MAX_SOURCE_BYTES as u64 + 8;

/// The arguments that every command takes.
#[derive(clap::Args)]
pub struct Input {
    /// Files, or folders to search for .h and .cpp
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A setting, as in a `// set:` line, such as Editor=true
    #[arg(long = "set", value_name = "NAME=VALUE")]
    settings: Vec<String>,
}

impl Input {
    pub fn project(&self) -> Result<Project> {
        let settings = self.settings()?;
        Ok(Project::new(self.sources()?, &settings))
    }

    fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        for setting in &self.settings {
            let (name, value) = setting.split_once('=').context("--set takes NAME=VALUE")?;
            settings.set(name.trim(), value).map_err(|problem| anyhow!(problem))?;
        }
        Ok(settings)
    }

    /// Reads each named file, and the sources in each folder, once and in order.
    fn sources(&self) -> Result<Vec<Source>> {
        let mut files = Vec::new();
        for path in &self.paths {
            let metadata = fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
            if metadata.is_dir() { files.extend(search(path)?) } else { files.push(path.clone()) }
        }
        if self.paths.len() > 1 {
            let mut seen = HashSet::new();
            files.retain(|file| seen.insert(fs::canonicalize(file).unwrap_or_else(|_| file.clone())));
        }
        ensure!(!files.is_empty(), "no .h or .cpp file in {}", self.paths[0].display());
        files
            .iter()
            .map(|file| read(file).with_context(|| format!("cannot read {}", file.display())))
            .collect()
    }
}

fn search(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkBuilder::new(folder)
        .standard_filters(false)
        .filter_entry(|entry| !SKIPPED_FOLDERS.iter().any(|skipped| entry.file_name() == *skipped))
        .sort_by_file_name(Ord::cmp)
        .build();
    let mut files = Vec::new();
    for entry in walk {
        let path = entry?.into_path();
        let extension = path.extension().unwrap_or_default();
        if ["h", "cpp"].iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)) && path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<Source> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_READ_BYTES).read_to_end(&mut bytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Source::new(path.to_string_lossy(), text.replace("\r\n", "\n").replace('\r', "\n")))
}

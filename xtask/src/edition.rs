//! The built book as a whole: its offline copy and its download.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use anyhow::Result;
use serde_json::json;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shell::{command, root, run};

pub fn add_service_worker() -> Result<()> {
    let files = built_files()?;
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    // Hosts do not serve hidden files, and one file that fails would fail the whole offline copy.
    let paths =
        files.iter().map(|(path, _)| path).filter(|path| !path.starts_with('.') && *path != "404.html");
    let edition = json!({ "hash": format!("{:x}", hasher.finish()), "files": paths.collect::<Vec<_>>() });
    let script = root().join("book/offline.js");
    let esbuild = "esbuild theme/offline/service-worker.ts --bundle --minify --log-level=warning";
    run(command(esbuild).arg("--outfile=book/offline.js"))?;
    Ok(fs::write(&script, format!("const EDITION = {edition};\n{}", fs::read_to_string(&script)?))?)
}

pub fn pack() -> Result<()> {
    fs::create_dir_all(root().join("dist"))?;
    let mut archive = ZipWriter::new(File::create(root().join("dist/reachable-book.zip"))?);
    for (path, bytes) in built_files()? {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    archive.finish()?;
    println!("Wrote dist/reachable-book.zip");
    Ok(())
}

/// Each file's path inside the book, with `/` between folders, and its content.
fn built_files() -> Result<Vec<(String, Vec<u8>)>> {
    let book = root().join("book");
    let mut files = Vec::new();
    for entry in WalkDir::new(&book).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(&book)?.to_string_lossy().replace('\\', "/");
            files.push((path, fs::read(entry.path())?));
        }
    }
    Ok(files)
}

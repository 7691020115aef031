//! `reachable reflect`

use anyhow::Result;
use reachable_core::session::project::FileOutline;
use serde::Serialize;

use crate::Outcome;
use crate::input::Input;
use crate::report::{JsonDiagnostic, Report, print_json};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    files: Vec<FileOutline>,
    diagnostics: Vec<JsonDiagnostic<'a>>,
}

pub fn execute(args: &Args) -> Result<Outcome> {
    let project = args.input.project()?;
    let report = Report::new(project.sources());
    if args.json {
        print_json(&Json { files: project.outlines(), diagnostics: report.json(project.diagnostics()) })?;
    } else {
        report.print(project.diagnostics())?;
    }
    Ok(Outcome::failed_if(project.has_errors()))
}

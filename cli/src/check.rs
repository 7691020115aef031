//! `reachable check`

use std::io::{self, Write};

use anyhow::Result;
use reachable_core::session::source::{Diagnostic, Severity};
use serde_json::json;

use crate::Outcome;
use crate::input::Input;
use crate::report::{Report, count, print_json};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Prints JSON
    #[arg(long)]
    json: bool,
    /// Fails on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

pub fn execute(args: &Args) -> Result<Outcome> {
    let project = args.input.project()?;
    let (report, diagnostics) = (Report::new(project.sources()), project.diagnostics());
    let number = |severity| diagnostics.iter().filter(|it: &&Diagnostic| it.severity == severity).count();
    let (errors, warnings) = (number(Severity::Error), number(Severity::Warning));
    if args.json {
        print_json(&json!({ "diagnostics": report.json(diagnostics) }))?;
    } else {
        report.print(diagnostics)?;
        let files = count(project.sources().len(), "file");
        writeln!(
            io::stdout(),
            "Checked {files}: {}, {}.",
            count(errors, "error"),
            count(warnings, "warning")
        )?;
    }
    Ok(Outcome::failed_if(errors > 0 || (args.deny_warnings && warnings > 0)))
}

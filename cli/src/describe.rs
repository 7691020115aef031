//! `reachable reflect`

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use reachable_core::session::project::{FileOutline, FlagWord, PropertyOutline};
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
        let mut out = BufWriter::new(io::stdout());
        project.outlines().iter().try_for_each(|file| print_file(&mut out, file))?;
        out.flush()?;
        report.print(project.diagnostics())?;
        if project.outlines().iter().all(is_empty) {
            writeln!(io::stdout(), "Nothing is reflected: no source has a UCLASS, USTRUCT or UENUM.")?;
        }
    }
    Ok(Outcome::failed_if(project.has_errors()))
}

fn is_empty(file: &FileOutline) -> bool {
    file.classes.is_empty() && file.structs.is_empty() && file.enums.is_empty()
}

fn print_file(out: &mut dyn Write, file: &FileOutline) -> io::Result<()> {
    if is_empty(file) {
        return Ok(());
    }
    writeln!(out, "{}", file.path)?;
    for entry in &file.enums {
        writeln!(out, "  enum {} {{ {} }}", entry.name, entry.values.join(", "))?;
    }
    for entry in &file.structs {
        writeln!(out, "  struct {}", entry.name)?;
        print_properties(out, &entry.properties)?;
    }
    for class in &file.classes {
        let parent = class.parent.as_ref().map(|parent| format!(" : {parent}")).unwrap_or_default();
        writeln!(out, "  class {}{parent}  {}", class.name, names(FlagWord::Class, class.flags.into()))?;
        print_properties(out, &class.properties)?;
        for function in &class.functions {
            let flags = names(FlagWord::Function, function.flags.into());
            writeln!(out, "    {}({})  {flags}", function.name, function.params.join(", "))?;
        }
    }
    writeln!(out)
}

fn print_properties(out: &mut dyn Write, properties: &[PropertyOutline]) -> io::Result<()> {
    let widest =
        |width: fn(&PropertyOutline) -> usize| properties.iter().map(width).max().unwrap_or(0).min(40);
    let (names_width, kinds_width) = (widest(|it| it.name.chars().count()), widest(|it| it.kind.len()));
    for PropertyOutline { name, kind, flags, .. } in properties {
        writeln!(out, "    {name:names_width$}  {kind:kinds_width$}  {}", names(FlagWord::Property, *flags))?;
    }
    Ok(())
}

/// `[Edit, BlueprintVisible]`
fn names(word: FlagWord, bits: u64) -> String {
    let flags = word.explain(bits);
    let names: Vec<&str> = flags.iter().filter_map(|flag| Some(flag.name.split_once('_')?.1)).collect();
    format!("[{}]", names.join(", "))
}

//! The fenced `reference` blocks of the appendices, written from the header tool's own tables.

use std::fmt::Write;

use anyhow::{Result, bail};
use reachable_core::session::project::{Explanation, FlagWord, Rule};
use reachable_core::session::source::Severity;

use super::page::listing;

/// The Markdown for the block with this text.
pub fn write(subject: &str) -> Result<String> {
    let mut page = String::new();
    match subject {
        "errors" => rules(&mut page, Severity::Error)?,
        "warnings" => rules(&mut page, Severity::Warning)?,
        "specifiers" => specifiers(&mut page)?,
        "flags" => flags(&mut page)?,
        _ => bail!("there is no reference called `{subject}`"),
    }
    Ok(page)
}

fn rules(page: &mut String, severity: Severity) -> Result<()> {
    let rules = || Rule::ALL.iter().filter(|rule| rule.severity == severity);
    if severity == Severity::Error {
        writeln!(page, "| The header tool says | Here |\n|---|---|")?;
        for rule in rules() {
            let phrase = rule.phrase.map_or("(various)".into(), |phrase| phrase.replace('*', "\\*"));
            writeln!(page, "| {phrase} | [{0}](#{0}) |", rule.code)?;
        }
    }
    for rule in rules() {
        writeln!(page, "\n### {}\n\n{} {}\n\n{}", rule.code, rule.what, rule.why, listing(rule.example()))?;
        writeln!(page, "**Fix.** {}\n", rule.fix)?;
        let repaired = listing(&rule.repaired_example());
        writeln!(
            page,
            "<details><summary>The example, put right</summary>{}</details>\n",
            repaired.trim_end()
        )?;
    }
    Ok(())
}

fn specifiers(page: &mut String) -> Result<()> {
    for (title, entries) in Explanation::catalogue() {
        writeln!(page, "## {title}\n\n| Specifier | What it does | Sets |\n|---|---|---|")?;
        for entry in entries {
            let flags: Vec<String> = entry.flags.iter().map(|flag| format!("`{}`", flag.name)).collect();
            let sets = if entry.is_metadata { "metadata".into() } else { flags.join(" ") };
            writeln!(page, "| `{}` | {} | {sets} |", entry.name, entry.about)?;
        }
        writeln!(page)?;
    }
    Ok(())
}

fn flags(page: &mut String) -> Result<()> {
    let words = [
        ("Property", FlagWord::Property),
        ("Function", FlagWord::Function),
        ("Class", FlagWord::Class),
        ("Struct", FlagWord::Struct),
    ];
    for (title, word) in words {
        writeln!(page, "### {title} flags\n\n| Bit | Flag | Meaning | Read by |\n|--:|---|---|---|")?;
        for flag in word.explain(u64::MAX) {
            writeln!(
                page,
                "| {} | `{}` | {} | {} |",
                flag.mask.trailing_zeros(),
                flag.name,
                flag.meaning,
                flag.reader
            )?;
        }
        writeln!(page)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_one_heading() {
        let page = write("errors").unwrap() + &write("warnings").unwrap();
        for rule in Rule::ALL {
            assert_eq!(page.matches(&format!("### {}\n", rule.code)).count(), 1, "{}", rule.code);
        }
    }

    #[test]
    fn a_specifier_is_listed_with_its_flags() {
        let page = write("specifiers").unwrap();
        let row = page.lines().find(|row| row.starts_with("| `EditDefaultsOnly`")).unwrap();
        assert!(row.ends_with("| `CPF_Edit` `CPF_DisableEditOnInstance` |"), "{row}");
    }
}

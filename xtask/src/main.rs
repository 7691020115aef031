//! Builds, serves and tests the book. `./x` calls this, and so does mdBook, as its preprocessor.

mod checks;
mod preprocess;
mod shell;
mod site;
mod tools;

use anyhow::{Result, bail};

use site::Profile;

const USAGE: &str = "\
Usage: ./x COMMAND

  serve [--dev]                Builds the book and serves it at http://localhost:3000
  build [--dev] [--only PAGE]  Builds the book into book/
  test                         Runs the linters and every test
  bench                        Measures the model beside its peers, into target/bench.json

--dev skips optimisation. --only draws the widgets of just the pages whose path holds PAGE.";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let profile = if words.contains(&"--dev") { Profile::Dev } else { Profile::Release };
    words.retain(|word| *word != "--dev");
    match words.as_slice() {
        ["serve"] => site::serve(profile),
        ["build"] => site::build(profile, ""),
        ["build", "--only", page] => site::build(profile, page),
        ["test"] => checks::test(),
        ["bench"] => checks::bench(),
        ["preprocess"] => preprocess::run(),
        ["preprocess", "supports", _] => Ok(()),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command.\n\n{USAGE}", arguments.join(" ")),
    }
}

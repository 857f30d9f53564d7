//! What the arguments stand for: a pair, a file or stdin, and any answers to check.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, bail};

use crate::cli::{Cli, usage_error};
use crate::game::{Game, Pair};
use crate::input::Source;
use crate::message::{file_name, quote};
use crate::output::Format;

const STDIN: &str = "-";

pub enum Cases<'a> {
    One(Pair<'a>),
    Many(Source),
}

pub fn cases<'a>(cli: &Cli, game: &'a Game) -> Result<Cases<'a>> {
    let first = &cli.solution_or_file;
    let word = first.as_encoded_bytes();
    let Some(guess) = &cli.guess else {
        // A script whose guess came out empty must not read some file instead.
        if first != STDIN && game.is_code(word) {
            let code = quote(&first.to_string_lossy());
            let fault = format!("the guess for {code} is missing (for a file, put ./ before it)");
            return Err(usage_error(&fault));
        }
        return open(first).map(Cases::Many);
    };
    let mut pair = Pair::new(game);
    match pair.read(word, guess.as_encoded_bytes()) {
        Err(fault) if Path::new(first).exists() && Path::new(guess).exists() => {
            bail!("{fault}; two arguments are a pair, and one file is read at a time")
        }
        outcome => outcome.map(|()| Cases::One(pair)),
    }
}

pub fn answers(cli: &Cli) -> Result<Option<Source>> {
    let cases_are_stdin = cli.solution_or_file == STDIN && cli.guess.is_none();
    let fault = match &cli.check {
        None => return Ok(None),
        Some(_) if matches!(cli.format, Format::Json | Format::Explain) => {
            "--check takes points, counts or marks"
        }
        Some(answers) if answers != STDIN || !cases_are_stdin => return open(answers).map(Some),
        Some(_) => "the cases and the answers cannot both be stdin; name a file",
    };
    Err(usage_error(fault))
}

fn open(name: &OsStr) -> Result<Source> {
    if name == STDIN {
        return Source::stdin();
    }
    Source::file(name.as_ref()).map_err(|cause| {
        let name = file_name(name);
        usage_error(&format!("cannot open the file \"{name}\": {cause}"))
    })
}

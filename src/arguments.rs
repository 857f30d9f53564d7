//! What the arguments stand for: how to print, a pair or a file of cases, and any check.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::check::{Check, Shape};
use crate::cli::{Cli, STDIN, usage_error};
use crate::game::{Game, Pair, is_separator};
use crate::input::{Lines, Source};
use crate::output::{Format, MarkSymbols, Style};
use crate::{message, streams};

pub fn style(cli: &Cli) -> Result<Style> {
    let format = match (cli.format, cli.marks) {
        (None, None) => Format::Points,
        (None, Some(_)) => Format::Marks,
        (Some(format), None) | (Some(format @ (Format::Marks | Format::Json)), Some(_)) => format,
        (Some(Format::Points | Format::Counts | Format::Explain), Some(_)) => {
            return Err(usage_error("--marks goes with the format marks or json"));
        }
    };
    let marks = cli.marks.unwrap_or_else(MarkSymbols::usual);
    Ok(Style { format, marks })
}

pub fn pair<'a>(game: &'a Game, solution: &OsStr, guess: &OsStr) -> Result<Pair<'a>> {
    let mut pair = Pair::new(game);
    if let Err(fault) = pair.read(trimmed(solution), trimmed(guess)) {
        if Path::new(solution).exists() && Path::new(guess).exists() {
            bail!(
                "{fault}; two arguments are a pair, and one file is read at a time \
                 (to check answers, see --check)"
            );
        }
        return Err(fault);
    }
    Ok(pair)
}

/// Without the separators that may stand around a code on a line. A shell's `read` leaves some
/// of them on, such as a Windows file's CR and byte-order mark.
fn trimmed(code: &OsStr) -> &[u8] {
    match code.to_str() {
        Some(text) => text.trim_matches(is_separator).as_bytes(),
        None => code.as_encoded_bytes(),
    }
}

pub fn cases(cli: &Cli, game: &Game) -> Result<Lines> {
    let file = &cli.solution_or_file;
    // A script whose guess came out empty must not read some file instead.
    if file != STDIN && game.is_code(file.as_encoded_bytes()) {
        let code = message::quote(&file.to_string_lossy());
        let fault = format!("the guess for {code} is missing (for a file, put ./ before it)");
        return Err(usage_error(&fault));
    }
    match cli.check {
        None => open(file, Source::Cases),
        Some(_) => open(file, Source::CheckedCases),
    }
}

pub fn check<'a>(cli: &Cli, game: &'a Game, style: Style) -> Result<Option<Check<'a>>> {
    let Some(file) = &cli.check else {
        return Ok(None);
    };
    let Some(shape) = Shape::of(style, game.slots) else {
        return Err(usage_error("--check takes points, counts or marks"));
    };
    if file == STDIN && cli.solution_or_file == STDIN && cli.guess.is_none() {
        let fault = "the cases and the answers cannot both be stdin; name a file";
        return Err(usage_error(fault));
    }
    let answers = open(file, Source::Answers)?;
    Ok(Some(Check::new(game, style, shape, answers)))
}

fn open(file: &OsStr, source: fn(Option<String>) -> Source) -> Result<Lines> {
    if file == STDIN {
        let stdin = streams::with_errors_reported(io::stdin()).context("cannot read stdin")?;
        return Ok(Lines::new(stdin, source(None)));
    }
    let name = message::file_name(file);
    let refuse = |cause| usage_error(&format!("cannot open the file \"{name}\": {cause}"));
    // Unix opens a folder, and fails only at the first read.
    if Path::new(file).is_dir() {
        return Err(refuse(ErrorKind::IsADirectory.into()));
    }
    let stream = File::open(file).map_err(refuse)?;
    Ok(Lines::new(stream, source(Some(name))))
}

//! Wires the parts together (bytes → lines → pairs → scores → text) and turns
//! the outcome into an exit status.

mod cli;
mod explain;
mod game;
mod input;
mod message;
mod output;
mod palette;
mod score;

use std::ffi::OsStr;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use clap::Parser as _;

use cli::Cli;
use game::Game;
use input::layout::Parser;
use input::lines::Lines;
use message::{escape_controls, quote};
use output::Printer;
use score::Scorer;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let mut output = Vec::new();
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli, &mut output),
        Err(usage) if usage.use_stderr() => {
            tell(escape_controls(&usage.to_string()).trim_end());
            return ExitCode::from(BAD_USAGE);
        }
        // Left to itself, clap would drop a failed write of the help or the version.
        Err(help) => write!(output, "{help}").map_err(Error::from),
    };

    let mut status = ExitCode::SUCCESS;
    for error in [flush(&mut output).err(), outcome.err()].iter().flatten() {
        if !is_broken_pipe(error) {
            report(error);
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn run(cli: Cli, output: &mut Vec<u8>) -> Result<()> {
    let game = Game {
        palette: cli.colors,
        slots: cli.slots.into(),
    };
    let mut printer = Printer::new(cli.format, &game.palette);
    let mut scorer = Scorer::new(&game);
    if let Some((solution, guess)) = cli.solution.zip(cli.guess) {
        let mut pair = game.blank_pair();
        game.read_solution(argument_text("solution", &solution)?, &mut pair)?;
        game.read_guess(argument_text("guess", &guess)?, &mut pair)?;
        printer.print(&pair, &scorer.score(&pair), output);
        return Ok(());
    }

    let interactive = io::stdin().is_terminal();
    if interactive {
        tell(&prompt(&game));
    }
    let mut lines = Lines::new(io::stdin().lock());
    let mut parser = Parser::new(&game);
    while lines.read_block()? {
        while let Some(line) = lines.next_line() {
            match parser.take(line) {
                Ok(Some(pair)) => printer.print(pair, &scorer.score(pair), output),
                Ok(None) => {}
                Err(typo) if interactive => {
                    flush(output)?;
                    report(&typo);
                }
                Err(error) => return Err(error),
            }
        }
        // The next read may block, and a coprocess may be waiting for these answers.
        flush(output)?;
    }
    parser.finish()
}

fn prompt(game: &Game) -> String {
    let colors = game.palette.to_string();
    let solution: String = colors.chars().cycle().take(game.slots).collect();
    let guess: String = solution.chars().rev().collect();
    let example = quote(&format!("{solution} {guess}"));
    format!("Type a solution and a guess, such as {example} (colors {colors}). Ctrl-D ends.")
}

fn argument_text<'a>(role: &str, argument: &'a OsStr) -> Result<&'a str> {
    argument.to_str().with_context(|| {
        format!(
            "{role} {}: not UTF-8 text",
            quote(&argument.to_string_lossy())
        )
    })
}

/// Empties `output` even when the write fails, so that a failure is reported once.
fn flush(output: &mut Vec<u8>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(output).and_then(|()| stdout.flush());
    output.clear();
    written.context("cannot write to stdout")
}

fn is_broken_pipe(error: &Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

fn report(error: &Error) {
    tell(&format!("error: {error:#}"));
}

fn tell(message: &str) {
    // When stderr fails too, only the exit status is left to speak.
    _ = writeln!(io::stderr(), "{message}");
}

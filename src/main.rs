//! Wires the parts together (bytes → lines → pairs → scores → text) and turns
//! the outcome into an exit status.

mod answers;
mod cli;
mod explain;
mod game;
mod input;
mod message;
mod output;
mod score;
mod streams;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::Parser as _;

use answers::Answers;
use cli::Cli;
use game::Game;
use input::clean::Shortcut;
use input::layout::Parser;
use input::lines::Lines;
use message::escape_controls;
use streams::{flush, is_broken_pipe, report, tell};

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

    // The results that came before an error are written before it is reported.
    let written = flush(&mut output);
    let mut status = ExitCode::SUCCESS;
    for error in [written.err(), outcome.err()].iter().flatten() {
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
    let mut answers = Answers::new(&game, cli.format);
    let Some((solution, guess)) = cli.solution.zip(cli.guess) else {
        return score_stdin(&game, &mut answers, output);
    };
    let mut pair = game.blank_pair();
    game.read_solution(solution.as_encoded_bytes(), &mut pair)?;
    game.read_guess(guess.as_encoded_bytes(), &mut pair)?;
    answers.print(&pair, output);
    Ok(())
}

fn score_stdin(game: &Game, answers: &mut Answers, output: &mut Vec<u8>) -> Result<()> {
    let interactive = io::stdin().is_terminal();
    if interactive {
        tell(&cli::prompt(game));
    }
    let mut lines = Lines::new(streams::stdin()?);
    let mut parser = Parser::new(game);
    let mut shortcut = Shortcut::new(game);
    while lines.read_block()? {
        loop {
            if let Some(shortcut) = &mut shortcut {
                answers.print_packed(shortcut.read(&mut lines, &mut parser), output);
            }
            let Some(line) = lines.next_line() else { break };
            match parser.take(line) {
                Ok(Some(pair)) => answers.print(pair, output),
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

//! Cases that are typed or pasted at a terminal, where a fault does not end the reading.

use std::io::{self, IsTerminal};

use anyhow::{Error, Result};

use crate::cli::{Cli, STDIN};
use crate::game::Game;
use crate::input::Reader;
use crate::message::quote;
use crate::output::Output;
use crate::streams;

#[cfg(windows)]
const END_KEY: &str = "Ctrl-Z then Enter";
#[cfg(not(windows))]
const END_KEY: &str = "Ctrl-D";

/// When the cases come from a file or a pipe, this prints nothing, and hands each fault back.
pub struct Terminal {
    cases_are_typed: bool,
    has_shown_a_fault: bool,
}

impl Terminal {
    pub fn greet(cli: &Cli, game: &Game) -> Self {
        let cases_are_typed = cli.solution_or_file == STDIN && io::stdin().is_terminal();
        if cases_are_typed {
            streams::print_to_stderr(&prompt(game));
        }
        Self {
            cases_are_typed,
            has_shown_a_fault: false,
        }
    }

    /// Shows a bad line's fault, if the lines after it can still be scored.
    pub fn go_past(&mut self, fault: Error, reader: &Reader, output: &mut Output) -> Result<()> {
        if !self.cases_are_typed || !reader.can_go_past_a_bad_line() {
            return Err(fault);
        }
        self.show(&fault, output)
    }

    /// Shows a fault that ends the scoring. The rest of a paste is still read, or the shell would
    /// run it as commands.
    pub fn read_to_end(&mut self, fault: Error, reader: Reader, output: &mut Output) -> Result<()> {
        if !self.cases_are_typed || reader.has_ended() {
            return Err(fault);
        }
        self.show(&fault, output)?;
        streams::print_to_stderr(&format!("Nothing more is scored. {END_KEY} ends."));
        reader.discard_rest()
    }

    pub fn has_shown_a_fault(&self) -> bool {
        self.has_shown_a_fault
    }

    fn show(&mut self, fault: &Error, output: &mut Output) -> Result<()> {
        output.flush()?;
        streams::print_error(fault);
        self.has_shown_a_fault = true;
        Ok(())
    }
}

fn prompt(game: &Game) -> String {
    let colors = String::from_iter(game.palette.symbols());
    let solution: String = colors.chars().cycle().take(game.slots).collect();
    let guess: String = solution.chars().rev().collect();
    let example = quote(&format!("{solution} {guess}"));
    format!("Type a solution and a guess, such as {example} (colors {colors}). {END_KEY} ends.")
}

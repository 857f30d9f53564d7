//! Cases that are typed or pasted at a terminal, where a fault does not end the reading.

use anyhow::{Error, Result};

use crate::game::{Game, Pair};
use crate::input::Reader;
use crate::message::quote;
use crate::output::Output;
use crate::streams;

#[cfg(windows)]
const END_KEY: &str = "Ctrl-Z then Enter";
#[cfg(not(windows))]
const END_KEY: &str = "Ctrl-D";

#[derive(PartialEq)]
pub enum Faults {
    None,
    Reported,
}

pub fn answer_each(
    game: &Game,
    mut reader: Reader,
    output: &mut Output,
    answer: impl FnMut(&Pair, &mut Output) -> Result<()>,
) -> Result<Faults> {
    streams::print_to_stderr(&prompt(game));
    match answer_past_bad_lines(&mut reader, output, answer) {
        Err(fault) if !reader.has_ended() => {
            report(&fault, output)?;
            streams::print_to_stderr(&format!("Nothing more is scored. {END_KEY} ends."));
            // Otherwise the shell would run the rest of a paste as commands.
            reader.discard_rest()?;
            Ok(Faults::Reported)
        }
        outcome => outcome,
    }
}

fn prompt(game: &Game) -> String {
    let colors = String::from_iter(game.palette.symbols());
    let solution: String = colors.chars().cycle().take(game.slots).collect();
    let guess: String = solution.chars().rev().collect();
    let example = quote(&format!("{solution} {guess}"));
    format!("Type a solution and a guess, such as {example} (colors {colors}). {END_KEY} ends.")
}

fn answer_past_bad_lines(
    reader: &mut Reader,
    output: &mut Output,
    mut answer: impl FnMut(&Pair, &mut Output) -> Result<()>,
) -> Result<Faults> {
    let mut faults = Faults::None;
    while !output.is_closed() && reader.read_block()? {
        loop {
            match reader.next_pair() {
                Ok(Some(pair)) => answer(pair, output)?,
                Ok(None) => break,
                Err(fault) => {
                    if !reader.can_go_past_a_bad_line() {
                        return Err(fault);
                    }
                    report(&fault, output)?;
                    faults = Faults::Reported;
                }
            }
        }
        output.flush()?;
    }
    Ok(faults)
}

fn report(fault: &Error, output: &mut Output) -> Result<()> {
    output.flush()?;
    streams::print_error(fault);
    Ok(())
}

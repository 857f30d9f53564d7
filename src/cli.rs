//! The command line, and the texts that tell how to use it.

use std::ffi::OsString;

use anyhow::Error;
use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, Parser, value_parser};

use crate::game::{Game, Palette};
use crate::message::quote;
use crate::output::Format;

const GUIDE: &str = "\
Scoring:
  A guess slot that holds the solution's color is a hit, worth 2 points. Among
  the other slots, from left to right, a color that the solution still has
  unmatched is a pseudo-hit, worth 1. Letter case never matters.

FILE, or stdin for - or no argument, is read in one of three layouts:
  judge    the number of cases, then a solution line and a guess line for each
  pairs    a solution and a guess on each line
  table    CSV or TSV whose header has the columns solution and guess

Examples:
  slotscore RGYB YGRR
  printf '2\\nRGYB\\nYGRR\\nRGYB\\nGGYR\\n' | slotscore
  printf 'DREAD ADDED\\nWEDGE DODGE\\n' | slotscore -c A-Z -s 5 -f marks

Exit status: 0 all scored, 1 bad input or a failed read or write, 2 bad usage";

/// Score guesses in the four-slot color game (Mastermind's rule)
#[derive(Parser)]
#[command(
    version,
    bin_name = "slotscore",
    override_usage = "slotscore [OPTIONS] SOLUTION GUESS\n       slotscore [OPTIONS] [FILE]",
    after_help = GUIDE,
    disable_help_flag = true
)]
pub struct Cli {
    // The codes are not `String`s, or clap would call a non-UTF-8 one bad usage.
    #[arg(hide = true)]
    pub solution_or_file: Option<OsString>,

    #[arg(hide = true)]
    pub guess: Option<OsString>,

    /// What to print, here for RGYB YGRR
    #[arg(short, long, default_value = "points")]
    pub format: Format,

    /// One character for each color, and ranges, as in 1-6 or A-ZÑ
    #[arg(short, long, default_value = "RGYB")]
    colors: Palette,

    /// The length of a code, 1 to 1000
    #[arg(
        short,
        long,
        value_name = "N",
        default_value = "4",
        value_parser = value_parser!(u16).range(1..=1000),
        allow_negative_numbers = true
    )]
    slots: u16,

    // Clap's own `-h` would leave out what the formats mean.
    /// Print help
    #[arg(short, long, action = ArgAction::HelpLong)]
    help: (),
}

impl Cli {
    pub fn game(&self) -> Game {
        Game {
            palette: self.colors.clone(),
            slots: self.slots.into(),
        }
    }
}

/// Reads and exits as clap's own errors do.
pub fn usage_error(message: &str) -> Error {
    Cli::command()
        .error(ErrorKind::InvalidValue, message)
        .into()
}

/// The line that greets someone who types at a terminal.
pub fn prompt(game: &Game) -> String {
    let colors = game.palette.to_string();
    let solution: String = colors.chars().cycle().take(game.slots).collect();
    let guess: String = solution.chars().rev().collect();
    let example = quote(&format!("{solution} {guess}"));
    let end = if cfg!(windows) {
        "Ctrl-Z, Enter"
    } else {
        "Ctrl-D"
    };
    format!("Type a solution and a guess, such as {example} (colors {colors}). {end} ends.")
}

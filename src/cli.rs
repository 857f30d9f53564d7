//! The command line, and the texts that tell how to use it.

use std::ffi::OsString;

use anyhow::Error;
use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, Parser, value_parser};

use crate::game::{Game, Palette};
use crate::input::ColumnNames;
use crate::output::{Format, MarkSymbols};

pub const STDIN: &str = "-";
const USAGE: &str = "slotscore [OPTIONS] SOLUTION GUESS\n       slotscore [OPTIONS] [FILE]";

const GUIDE: &str = "\
FILE, or stdin for - or no argument, is UTF-8 text in one of three layouts:
  judge  the number of cases, then a solution line and a guess line for each
  pairs  a solution and a guess on each line
  table  CSV or TSV whose header names the columns solution and guess

Examples:
  slotscore RGYB YGRR
  slotscore -c A-Z -s 5 --marks GY- DREAD ADDED
  printf 'name,try,key\\nAnn,YGRR,RGYB\\n' | slotscore --columns key,try
  ./mine < 1.in | slotscore --check - 1.in

Exit status: 0 done, 1 bad input or I/O error, 2 bad usage, 3 --check failed";

/// Score guesses in the four-slot color game (Mastermind's rule). A guess slot
/// that holds the solution's color is a hit, worth 2 points. Any other, with a
/// color that the solution still has unmatched, is a pseudo-hit, worth 1.
/// So `slotscore RGYB YGRR`, with one hit and two pseudo-hits, prints 4.
#[derive(Parser)]
#[command(version, bin_name = "slotscore", override_usage = USAGE, after_help = GUIDE)]
#[command(disable_help_flag = true, verbatim_doc_comment)]
pub struct Cli {
    // The codes are not `String`s, or clap would call a non-UTF-8 one bad usage.
    #[arg(hide = true, default_value = STDIN)]
    pub solution_or_file: OsString,

    #[arg(hide = true)]
    pub guess: Option<OsString>,

    /// What to print (default points). The examples below score RGYB YGRR
    #[arg(short, long, value_enum)]
    pub format: Option<Format>,

    // A default that clap printed would add two lines to the help.
    /// A character each, in any case, or ranges: 1-6, A-ZÑ (default RGYB)
    #[arg(short, long, default_value = "RGYB", hide_default_value = true)]
    #[arg(value_parser = Palette::parse)]
    colors: Palette,

    /// The length of a code, 1 to 1000 (default 4)
    #[arg(short, long, default_value = "4", hide_default_value = true)]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=1000))]
    slots: u16,

    /// For hit, pseudo-hit and miss, as in GY- (default HP_); implies -f marks
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    #[arg(value_parser = MarkSymbols::parse)]
    pub marks: Option<MarkSymbols>,

    /// A table's solution and guess columns, as in target_word,guess_1
    #[arg(long, value_name = "SOLUTION,GUESS", conflicts_with = "guess")]
    #[arg(value_parser = ColumnNames::parse)]
    columns: Option<ColumnNames>,

    /// Check this file (- is stdin) of points, counts or marks, one per line
    #[arg(long, value_name = "ANSWERS")]
    pub check: Option<OsString>,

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

    pub fn column_names(&self) -> ColumnNames {
        self.columns.clone().unwrap_or(ColumnNames::Usual)
    }
}

/// Reads and exits as clap's own errors do.
pub fn usage_error(message: &str) -> Error {
    Error::new(Cli::command().error(ErrorKind::InvalidValue, message))
}

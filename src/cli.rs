//! The command line and its help.

use std::ffi::OsString;

use clap::Parser;

/// Score guesses in the four-slot color game (Mastermind's rule)
#[derive(Parser)]
#[command(
    version,
    bin_name = "slotscore",
    override_usage = "slotscore [OPTIONS] SOLUTION GUESS\n       slotscore [OPTIONS] < FILE"
)]
pub struct Cli {
    // The codes are not `String`s, or clap would call a non-UTF-8 one bad usage.
    /// The secret code
    #[arg(requires = "guess")]
    pub solution: Option<OsString>,

    /// The code to score against it
    pub guess: Option<OsString>,
}

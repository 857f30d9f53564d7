//! Parses the command line, calls `run`, and turns the outcome into an exit status.

mod arguments;
mod check;
mod cli;
mod fast_path;
mod game;
mod input;
mod message;
mod output;
mod run;
mod score;
mod streams;
mod terminal;

use std::process::ExitCode;

use anyhow::Error;
use clap::Parser;

use check::Verdict;
use cli::Cli;
use output::Output;

const BAD_USAGE: u8 = 2;
const CHECK_FAILED: u8 = 3;

fn main() -> ExitCode {
    let mut output = match Output::to_stdout() {
        Ok(output) => output,
        Err(error) => return fail(error),
    };
    let outcome = match Cli::try_parse() {
        Ok(cli) => run::run(&cli, &mut output),
        Err(usage) if usage.use_stderr() => Err(usage.into()),
        // Left to itself, clap would drop a failed write of the help or the version.
        Err(help) => {
            output.write(&help.to_string());
            Ok(Verdict::Passed)
        }
    };

    // The results that came before an error are written before it is reported.
    let written = output.flush();
    if let Err(error) = &written {
        streams::print_error(error);
    }
    match outcome {
        Err(error) => fail(error),
        Ok(_) if written.is_err() => ExitCode::FAILURE,
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Withheld) => ExitCode::FAILURE,
        Ok(Verdict::Failed) => ExitCode::from(CHECK_FAILED),
    }
}

fn fail(error: Error) -> ExitCode {
    if error.is::<clap::Error>() {
        streams::print_to_stderr(message::escape_controls(&error.to_string()).trim_end());
        return ExitCode::from(BAD_USAGE);
    }
    streams::print_error(&error);
    ExitCode::FAILURE
}

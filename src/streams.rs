//! The standard streams, with no panic and no failure lost.

use std::io::{self, ErrorKind, Read, Write};

use anyhow::{Context, Error, Result};

pub fn stdin() -> Result<impl Read> {
    strict(io::stdin()).context("cannot read stdin")
}

/// Empties `output` even when the write fails, so that a failure is reported once.
pub fn flush(output: &mut Vec<u8>) -> Result<()> {
    let written = strict(io::stdout())
        .and_then(|mut stdout| stdout.write_all(output).and_then(|()| stdout.flush()));
    output.clear();
    written.context("cannot write to stdout")
}

pub fn is_broken_pipe(error: &Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

pub fn report(error: &Error) {
    tell(&format!("error: {error:#}"));
}

pub fn tell(message: &str) {
    // When stderr fails too, only the exit status is left to speak.
    _ = writeln!(io::stderr(), "{message}");
}

/// `Stdin` and `Stdout` take a stream that is open the wrong way round, as `nohup`
/// leaves stdin, for an empty one. A `File` reports the error.
#[cfg(unix)]
fn strict(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    stream.as_fd().try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
fn strict<S>(stream: S) -> io::Result<S> {
    Ok(stream)
}

//! The standard streams, without `eprintln!`'s panic or the errors that std hides.

use std::io::{self, Write};

use anyhow::Error;

pub fn print_error(error: &Error) {
    print_to_stderr(&format!("error: {error:#}"));
}

pub fn print_to_stderr(message: &str) {
    // When stderr fails too, only the exit status is left to speak.
    _ = writeln!(io::stderr(), "{message}");
}

/// `Stdin` and `Stdout` take a stream that is open the wrong way round, as `nohup`
/// leaves stdin, for an empty one. A `File` reports the error. A closed stream (`>&-`)
/// still goes unreported, because std reopens it on `/dev/null` before `main`.
#[cfg(unix)]
pub fn with_errors_reported(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    stream.as_fd().try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
pub fn with_errors_reported<S>(stream: S) -> io::Result<S> {
    Ok(stream)
}

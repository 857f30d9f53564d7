//! Stdout behind a buffer, and the formats that fill it.

mod explain;
mod format;
mod marks;

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

use crate::score::Score;
use crate::streams::with_errors_reported;
pub use explain::{explain, name_codes};
pub use format::{Format, Style};
pub use marks::MarkSymbols;

const CANNOT_WRITE: &str = "cannot write to stdout";

pub struct Output {
    stdout: Box<dyn Write>,
    /// What the next flush will write.
    buffer: Vec<u8>,
    has_explained: bool,
    is_closed: bool,
}

impl Output {
    pub fn to_stdout() -> Result<Self> {
        Ok(Self {
            stdout: Box::new(with_errors_reported(io::stdout()).context(CANNOT_WRITE)?),
            buffer: Vec::new(),
            has_explained: false,
            is_closed: false,
        })
    }

    pub fn print(&mut self, style: &Style, score: &Score) {
        if style.format == Format::Explain {
            if self.has_explained {
                self.buffer.push(b'\n');
            }
            self.has_explained = true;
        }
        style.append(score, &mut self.buffer);
    }

    pub fn write(&mut self, text: &str) {
        self.buffer.extend(text.as_bytes());
    }

    /// For text that is built in place.
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    /// Whether the other end of stdout has gone, as after `| head`: no error, but no reason to go on.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Empties the buffer even when the write fails, so that a failure is reported once.
    pub fn flush(&mut self) -> Result<()> {
        let written = self
            .stdout
            .write_all(&self.buffer)
            .and_then(|()| self.stdout.flush());
        self.buffer.clear();
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            outcome => outcome.context(CANNOT_WRITE)?,
        }
        Ok(())
    }
}

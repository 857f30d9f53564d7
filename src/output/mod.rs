//! Stdout behind a buffer, and the formats that fill it.

mod explain;
mod format;

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

use crate::score::Score;
use crate::streams::strict;
pub use format::Format;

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
            stdout: Box::new(strict(io::stdout()).context(CANNOT_WRITE)?),
            buffer: Vec::new(),
            has_explained: false,
            is_closed: false,
        })
    }

    pub fn print(&mut self, format: Format, score: &Score) {
        if format == Format::Explain {
            if self.has_explained {
                self.buffer.push(b'\n');
            }
            self.has_explained = true;
        }
        format.append(score, &mut self.buffer);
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
        let written = self.stdout.write_all(&self.buffer);
        self.buffer.clear();
        match written.and_then(|()| self.stdout.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            outcome => outcome.context(CANNOT_WRITE)?,
        }
        Ok(())
    }
}

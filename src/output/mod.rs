//! Stdout behind a buffer, and the formats that fill it.

mod explain;
mod format;

use std::io::{self, ErrorKind, Write};
use std::mem;

use anyhow::{Context, Result};

use crate::score::Score;
use crate::streams::strict;
pub use format::Format;

const CANNOT_WRITE: &str = "cannot write to stdout";

pub struct Output {
    stdout: Box<dyn Write>,
    /// What the next flush will write.
    pub buffer: Vec<u8>,
    has_explained: bool,
    /// As after `| head`: no error, but no reason to go on.
    pub reader_has_gone: bool,
}

impl Output {
    pub fn to_stdout() -> Result<Self> {
        Ok(Self {
            stdout: Box::new(strict(io::stdout()).context(CANNOT_WRITE)?),
            buffer: Vec::new(),
            has_explained: false,
            reader_has_gone: false,
        })
    }

    pub fn print(&mut self, format: Format, score: &Score) {
        if format == Format::Explain && mem::replace(&mut self.has_explained, true) {
            self.buffer.push(b'\n');
        }
        format.print(score, &mut self.buffer);
    }

    pub fn write(&mut self, text: &str) {
        self.buffer.extend(text.as_bytes());
    }

    /// Empties the buffer even when the write fails, so that a failure is reported once.
    pub fn flush(&mut self) -> Result<()> {
        let written = self.stdout.write_all(&self.buffer);
        self.buffer.clear();
        match written.and_then(|()| self.stdout.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.reader_has_gone = true,
            outcome => outcome.context(CANNOT_WRITE)?,
        }
        Ok(())
    }
}

//! Stdin or a file as numbered lines: line ends and the length limit.

use std::fmt::{self, Display};
use std::io::{ErrorKind, Read};
use std::iter;

use anyhow::{Context, Result, bail};

pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Small enough that a block and its answers stay in the processor's cache.
const READ_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct LineNumber(pub u64);

impl Display for LineNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}", self.0)
    }
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: LineNumber,
    /// Without the line end.
    pub bytes: &'a [u8],
    /// The whole lines that arrived with this one and follow it.
    rest: &'a [u8],
}

impl<'a> Line<'a> {
    fn first_of(text: &'a [u8], number: u64) -> Option<Self> {
        let (bytes, end) = text.split_at(text.iter().position(is_line_end).unwrap_or(text.len()));
        let ([b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest) = end;
        (!text.is_empty()).then_some(Self {
            number: LineNumber(number),
            bytes,
            rest,
        })
    }

    /// This line, and a look at the rest of its block.
    pub fn onward(self) -> impl Iterator<Item = Self> {
        let next = |line: &Self| Self::first_of(line.rest, line.number.0 + 1);
        iter::successors(Some(self), next)
    }
}

/// Hands out the whole lines of one read at a time, so that the caller can
/// answer them all before the next read blocks.
#[derive(Default)]
pub struct Lines {
    /// Dropped at its end, since a terminal can be read past it, which would take a second Ctrl-D.
    stream: Option<Box<dyn Read>>,
    /// Goes before each fault. Cases on stdin have none.
    pub name: Option<String>,
    /// Holds the longest line and one byte of its end, so a longer one never looks whole.
    /// `start..whole` are lines to hand out, and `whole..filled` is an unfinished one.
    buffer: Box<[u8]>,
    start: usize,
    whole: usize,
    filled: usize,
    handed_out: u64,
}

impl Lines {
    pub fn new(stream: impl Read + 'static, name: Option<String>) -> Self {
        Self {
            stream: Some(Box::new(stream)),
            name,
            buffer: vec![0; MAX_LINE_BYTES + 1].into(),
            ..Self::default()
        }
    }

    pub fn blame<T>(&self, outcome: Result<T>) -> Result<T> {
        match &self.name {
            Some(name) => outcome.with_context(|| name.clone()),
            None => outcome,
        }
    }

    /// Replaces the block with the next one, or returns false. A line should hold one `item`.
    pub fn read_block(&mut self, item: &str) -> Result<bool> {
        let Some(mut stream) = self.stream.take() else {
            return Ok(false);
        };
        let after_cr = self.buffer[..self.filled].ends_with(b"\r");
        let kept = self.unfinished_bytes();
        if kept > MAX_LINE_BYTES {
            let line = LineNumber(self.handed_out + 1);
            bail!("{line}: longer than 1 MiB; put each {item} on its own line");
        }
        if self.whole > 0 {
            self.buffer.copy_within(self.whole..self.filled, 0);
        }

        let limit = self.buffer.len().min(kept + READ_BYTES);
        let read = loop {
            match stream.read(&mut self.buffer[kept..limit]) {
                // Even with no signal handler, Ctrl-Z and `fg` can interrupt a socket's read.
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome,
            }
        };
        let failure = self.name.as_ref().map(|_| "cannot be read");
        self.filled = kept + read.context(failure.unwrap_or("cannot read stdin"))?;
        let fresh = &self.buffer[kept..self.filled];
        self.stream = (!fresh.is_empty()).then_some(stream);
        // A CR ends its line at once, so the LF of a split CRLF is left over.
        self.start = usize::from(after_cr && fresh.starts_with(b"\n"));
        self.whole = match fresh.iter().rposition(is_line_end) {
            Some(last_end) => kept + last_end + 1,
            None if fresh.is_empty() => kept,
            None => 0,
        };
        Ok(true)
    }

    /// The length of the line after the block, so far.
    pub fn unfinished_bytes(&self) -> usize {
        self.filled - self.whole
    }

    /// The block's next line. This never reads.
    pub fn next_line(&mut self) -> Option<Line<'_>> {
        let line = Line::first_of(&self.buffer[self.start..self.whole], self.handed_out + 1)?;
        (self.start, self.handed_out) = (self.whole - line.rest.len(), line.number.0);
        Some(line)
    }

    /// `read` gets the rest of the block, and returns the bytes and the lines that it has read.
    pub fn lend(&mut self, read: impl FnOnce(&[u8]) -> (usize, u64)) {
        let (bytes, lines) = read(&self.buffer[self.start..self.whole]);
        (self.start, self.handed_out) = (self.start + bytes, self.handed_out + lines);
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

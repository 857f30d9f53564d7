//! Stdin or a file as numbered lines: line ends and the length limit.

use std::fmt::{self, Display};
use std::io::{ErrorKind, Read};
use std::iter;

use anyhow::{Context, Result, bail};

use super::source::Source;

pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Small enough that a block and its answers stay in the processor's cache.
const READ_BYTES: usize = 64 << 10;

/// Unused bytes at the buffer's start, only for speed. A big allocation tends to start 16 bytes
/// into a page, and on AMD EPYC a read to there takes up to twice as long as one further in.
const MARGIN: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineNumber(u64);

impl LineNumber {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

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
    pub fn first_of(text: &'a [u8], number: LineNumber) -> Option<Self> {
        if text.is_empty() {
            return None;
        }
        let length = text.iter().position(is_line_end).unwrap_or(text.len());
        let (bytes, after) = text.split_at(length);
        let rest = match after {
            [b'\r', b'\n', rest @ ..] => rest,
            [_line_end, rest @ ..] => rest,
            [] => &[],
        };
        Some(Self {
            number,
            bytes,
            rest,
        })
    }

    /// This line, and a look at the rest of its block.
    pub fn onward(self) -> impl Iterator<Item = Self> {
        let next = |line: &Self| Self::first_of(line.rest, line.number.next());
        iter::successors(Some(self), next)
    }
}

/// Some whole lines, and their length with their ends.
#[derive(Clone, Copy)]
pub struct Span {
    pub lines: usize,
    pub bytes: usize,
}

/// Hands out a block at a time: the whole lines of one read. So the caller can
/// answer them all before the next read waits.
pub struct Lines {
    stream: Box<dyn Read>,
    source: Source,
    /// A terminal can be read past its end, which would take a second Ctrl-D.
    has_ended: bool,
    /// Holds the longest line and one byte of its end, so a longer one never looks whole.
    /// `start..whole` are lines to hand out, and `whole..filled` is an unfinished one.
    buffer: Box<[u8]>,
    start: usize,
    whole: usize,
    filled: usize,
    next_number: LineNumber,
}

impl Lines {
    pub fn new(stream: impl Read + 'static, source: Source) -> Self {
        Self {
            stream: Box::new(stream),
            source,
            has_ended: false,
            buffer: vec![0; MARGIN + MAX_LINE_BYTES + 1].into(),
            start: MARGIN,
            whole: MARGIN,
            filled: MARGIN,
            next_number: LineNumber::FIRST,
        }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Replaces the block with the next one. False if the input has ended.
    pub fn read_block(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let kept = self.unfinished_bytes();
        if kept > MAX_LINE_BYTES {
            let line = self.next_number;
            let item = self.source.item();
            bail!("{line}: longer than 1 MiB; put each {item} on its own line");
        }
        let after_cr = self.buffer[..self.filled].ends_with(b"\r");
        if self.whole > MARGIN {
            self.buffer.copy_within(self.whole..self.filled, MARGIN);
        }

        let kept_end = MARGIN + kept;
        self.filled = kept_end + self.read_at(kept_end)?;
        let fresh = &self.buffer[kept_end..self.filled];
        self.has_ended = fresh.is_empty();
        // A CR ends its line at once, so the LF of a split CRLF is left over.
        self.start = MARGIN + usize::from(after_cr && fresh.starts_with(b"\n"));
        self.whole = match fresh.iter().rposition(is_line_end) {
            Some(last_end) => kept_end + last_end + 1,
            None if self.has_ended => kept_end,
            None => MARGIN,
        };
        Ok(true)
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads to the input's end, and keeps nothing, so a line of any length passes.
    pub fn discard_rest(mut self) -> Result<()> {
        while !self.has_ended {
            self.has_ended = self.read_at(MARGIN)? == 0;
        }
        Ok(())
    }

    /// Reads the stream's next bytes into `buffer[place..]`, and returns their number: 0 at its end.
    fn read_at(&mut self, place: usize) -> Result<usize> {
        let limit = self.buffer.len().min(place + READ_BYTES);
        loop {
            match self.stream.read(&mut self.buffer[place..limit]) {
                // Even with no signal handler, Ctrl-Z and `fg` can interrupt a socket's read.
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome.context(self.source.read_failure()),
            }
        }
    }

    /// The length of the line after the block, so far.
    pub fn unfinished_bytes(&self) -> usize {
        self.filled - self.whole
    }

    /// The block's next line. This never reads.
    pub fn next_line(&mut self) -> Option<Line<'_>> {
        let line = Line::first_of(&self.buffer[self.start..self.whole], self.next_number)?;
        self.start = self.whole - line.rest.len();
        self.next_number = line.number.next();
        Some(line)
    }

    /// The block's lines that have not been handed out.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.whole]
    }

    /// Moves past the start of `unread`.
    pub fn skip(&mut self, span: Span) {
        self.start += span.bytes;
        self.next_number.0 += span.lines as u64;
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

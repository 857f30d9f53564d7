//! Bytes to numbered lines: line ends and the length limit.

use std::io::{ErrorKind, Read};

use anyhow::{Context, Result, ensure};

const MAX_LINE_BYTES: usize = 1 << 20;

/// Small enough that a block and its answers stay in the processor's cache.
const READ_BYTES: usize = 64 << 10;

pub type LineNumber = u64;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: LineNumber,
    /// Without the line end.
    pub bytes: &'a [u8],
}

/// Hands out the whole lines of one read at a time, so that the caller can
/// answer them all before the next read blocks.
pub struct Lines<R> {
    source: R,
    /// Holds the longest line and one byte of its end, so a longer one never looks whole.
    /// `start..whole` are lines to hand out, and `whole..filled` is an unfinished one.
    buffer: Box<[u8]>,
    start: usize,
    whole: usize,
    filled: usize,
    handed_out: LineNumber,
    /// A terminal can be read past its end, which would take a second Ctrl-D.
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let buffer = vec![0; MAX_LINE_BYTES + 1].into();
        Self {
            source,
            buffer,
            start: 0,
            whole: 0,
            filled: 0,
            handed_out: 0,
            ended: false,
        }
    }

    /// Replaces the block of lines with the next one. False when there is no more.
    pub fn read_block(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let after_cr = self.buffer[..self.filled].ends_with(b"\r");
        let kept = self.filled - self.whole;
        ensure!(
            kept <= MAX_LINE_BYTES,
            "line {}: longer than 1 MiB; put each pair on its own line",
            self.handed_out + 1
        );
        if self.whole > 0 {
            self.buffer.copy_within(self.whole..self.filled, 0);
        }

        self.filled = kept + self.read_at(kept)?;
        let fresh = &self.buffer[kept..self.filled];
        self.ended = fresh.is_empty();
        // A CR ends its line at once, so the LF of a split CRLF is left over.
        self.start = usize::from(after_cr && fresh.starts_with(b"\n"));
        self.whole = match fresh.iter().rposition(is_line_end) {
            Some(last_end) => kept + last_end + 1,
            None if self.ended => kept,
            None => 0,
        };
        Ok(true)
    }

    fn read_at(&mut self, offset: usize) -> Result<usize> {
        let limit = self.buffer.len().min(offset + READ_BYTES);
        loop {
            match self.source.read(&mut self.buffer[offset..limit]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome.context("cannot read stdin"),
            }
        }
    }

    /// What is left of the block: whole lines, with their ends.
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.whole]
    }

    /// Moves past lines that the caller has read from `rest`.
    pub fn skip(&mut self, bytes: usize, lines: LineNumber) {
        self.start += bytes;
        self.handed_out += lines;
    }

    /// The block's next line. This never reads.
    pub fn next_line(&mut self) -> Option<Line<'_>> {
        let rest = &self.buffer[self.start..self.whole];
        if rest.is_empty() {
            return None;
        }
        let (bytes, after) = rest.split_at(rest.iter().position(is_line_end).unwrap_or(rest.len()));
        let end_length = match after {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.start += bytes.len() + end_length;
        self.handed_out += 1;
        Some(Line {
            number: self.handed_out,
            bytes,
        })
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

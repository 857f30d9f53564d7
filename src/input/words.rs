//! A line's bytes to its words.

use anyhow::{Context, Result};

use crate::message::quote;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// DOS tools end a file with it.
const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy)]
pub enum Words<'a> {
    None,
    One(&'a [u8]),
    Two(&'a [u8], &'a [u8]),
    Many(usize),
}

impl<'a> Words<'a> {
    pub fn of(line: &'a [u8]) -> Result<Self> {
        // ASCII is UTF-8 already, and bytes split much faster than characters.
        if line.is_ascii() {
            return Ok(Self::gather(line.split(|&byte| is_ascii_separator(byte))));
        }
        let text = std::str::from_utf8(line)
            .ok()
            .context("not UTF-8 text; save the file as UTF-8")?;
        Ok(Self::gather(text.split(is_separator).map(str::as_bytes)))
    }

    pub fn count(self) -> usize {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Two(..) => 2,
            Self::Many(count) => count,
        }
    }

    /// Whether both are the same one or two words, in any letter case.
    pub fn matches(self, other: Words) -> bool {
        let same = <[u8]>::eq_ignore_ascii_case;
        match (self, other) {
            (Self::One(a), Words::One(x)) => same(a, x),
            (Self::Two(a, b), Words::Two(x, y)) => same(a, x) && same(b, y),
            _ => false,
        }
    }

    fn gather(pieces: impl Iterator<Item = &'a [u8]>) -> Self {
        pieces
            .filter(|piece| !piece.is_empty())
            .fold(Self::None, |words, word| match words {
                Self::None => Self::One(word),
                Self::One(first) => Self::Two(first, word),
                _ => Self::Many(words.count() + 1),
            })
    }
}

/// Bytes that are not UTF-8 count as a word, so that they are never skipped.
pub fn has_word(line: &[u8]) -> bool {
    !matches!(Words::of(line), Ok(Words::None))
}

/// A line from its first word to its last, for a message.
pub fn quote_words(line: &[u8]) -> String {
    quote(String::from_utf8_lossy(line).trim_matches(is_separator))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || character == BYTE_ORDER_MARK
        || character.try_into().is_ok_and(is_ascii_separator)
}

fn is_ascii_separator(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ' | b',' | b';' | b'"' | CTRL_Z)
}

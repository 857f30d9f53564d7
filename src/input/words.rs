//! A line's bytes to its words.

use std::error::Error;
use std::fmt::{self, Display};

use crate::game::is_separator;
use crate::message::quote;

#[derive(Clone, Copy)]
pub enum Words<'a> {
    None,
    One(&'a [u8]),
    Two(&'a [u8], &'a [u8]),
    Many(usize),
}

impl<'a> Words<'a> {
    /// Inlined, as returning words through memory costs about as much as finding them.
    #[inline(always)]
    pub fn of(line: &'a [u8]) -> Result<Self, NotUtf8> {
        // ASCII is UTF-8 already, and bytes split much faster than characters.
        if line.is_ascii() {
            return Ok(Self::gather(line.split(is_ascii_separator)));
        }
        let pieces = text(line)?.split(is_separator);
        Ok(Self::gather(pieces.map(str::as_bytes)))
    }

    #[inline(always)]
    fn gather(pieces: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut words = pieces.filter(|piece| !piece.is_empty());
        match (words.next(), words.next(), words.count()) {
            (None, ..) => Self::None,
            (Some(word), None, _) => Self::One(word),
            (Some(first), Some(second), 0) => Self::Two(first, second),
            (.., more) => Self::Many(2 + more),
        }
    }
}

/// No ASCII separator comes after `;`, so one comparison passes over a letter.
fn is_ascii_separator(&byte: &u8) -> bool {
    byte <= b';' && is_separator(byte.into())
}

/// Bytes that are not UTF-8 count as a word, so that they are never skipped.
pub fn has_word(line: &[u8]) -> bool {
    // A letter or a digit settles it for most lines, with no decoding.
    line.iter().any(u8::is_ascii_alphanumeric) || !matches!(Words::of(line), Ok(Words::None))
}

/// A line from its first word to its last, for a message.
pub fn quote_words(line: &[u8]) -> String {
    quote(String::from_utf8_lossy(line).trim_matches(is_separator))
}

pub fn text(bytes: &[u8]) -> Result<&str, NotUtf8> {
    std::str::from_utf8(bytes).map_err(|_| NotUtf8)
}

/// Tables may hold such bytes in every row. This costs nothing to drop, where an
/// `anyhow::Error` would capture a backtrace under `RUST_BACKTRACE=1`.
#[derive(Debug)]
pub struct NotUtf8;

impl Display for NotUtf8 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not UTF-8 text; save the file as text or CSV, in UTF-8")
    }
}

impl Error for NotUtf8 {}

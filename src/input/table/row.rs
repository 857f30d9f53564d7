//! One row of CSV or TSV (RFC 4180): where its cells end, and what they hold.

use anyhow::{Result, bail};

use crate::game::{Game, is_separator};
use crate::input::lines::{Line, LineNumber, MAX_LINE_BYTES};
use crate::input::words::{NotUtf8, has_word, text};

#[derive(Clone, Copy)]
pub struct Separator {
    pub byte: u8,
    pub name: &'static str,
}

pub const SEPARATORS: [Separator; 3] = [
    Separator {
        byte: b',',
        name: "comma",
    },
    Separator {
        byte: b';',
        name: "semicolon",
    },
    Separator {
        byte: b'\t',
        name: "tab",
    },
];

/// For a line of no known table, where any of the three separators may be the one.
pub fn is_cell_separator(byte: u8) -> bool {
    SEPARATORS.iter().any(|separator| separator.byte == byte)
}

/// One line, or more if a quoted cell has line breaks.
pub struct Row {
    separator: Separator,
    bytes: Vec<u8>,
    first_line: LineNumber,
    last_line: LineNumber,
    /// At the row's end, as far as quotes decide it.
    place: Place,
}

impl Row {
    pub fn new(separator: Separator, line: Line) -> Self {
        let mut row = Self {
            separator,
            bytes: Vec::new(),
            first_line: line.number,
            last_line: line.number,
            place: Place::CellStart,
        };
        row.push(line);
        row
    }

    /// The row that starts on this line, as each separator would have it.
    pub fn readings(first: Line) -> impl Iterator<Item = Self> {
        SEPARATORS
            .into_iter()
            .filter_map(move |separator| Self::look_ahead(separator, first))
    }

    /// None if the row is broken, or does not end in this block.
    fn look_ahead(separator: Separator, first: Line) -> Option<Self> {
        let mut row = Self::new(separator, first);
        let mut following = first.onward().skip(1);
        while row.is_open() {
            row.push(following.next()?);
        }
        if row.is_broken() { None } else { Some(row) }
    }

    /// Adds a line to an open row, or starts the next row with it.
    pub fn push(&mut self, line: Line) {
        let mut bytes = line.bytes;
        if self.is_open() {
            self.bytes.push(b'\n');
        } else {
            self.bytes.clear();
            self.first_line = line.number;
            self.place = Place::CellStart;
            bytes = without_byte_order_mark(bytes);
        }
        self.bytes.extend(bytes);
        self.last_line = line.number;
        if bytes.contains(&b'"') {
            for &byte in bytes {
                self.place = self.place.after(byte, &[self.separator]);
            }
        }
    }

    /// Refuses an open row that a line of this length would take past the limit.
    pub fn check_room(&self, line_bytes: usize) -> Result<()> {
        if self.is_open() && self.bytes.len() + line_bytes >= MAX_LINE_BYTES {
            let line = self.first_line;
            bail!("{line}: a row longer than 1 MiB; look for a quote that never closes");
        }
        Ok(())
    }

    /// Whether a quoted cell goes on in the next line.
    pub fn is_open(&self) -> bool {
        self.place == Place::Quoted
    }

    /// Whether there is text after a closing quote.
    pub fn is_broken(&self) -> bool {
        self.place == Place::Broken
    }

    /// `","` has no word, but is not blank: its quotes may be dittos, or stray.
    pub fn is_blank(&self) -> bool {
        !has_word(&self.bytes) && !self.cells().any(|cell| cell.contains(&self.separator.byte))
    }

    pub fn has_line_break(&self) -> bool {
        self.last_line != self.first_line
    }

    pub fn separator(&self) -> Separator {
        self.separator
    }

    pub fn first_line(&self) -> LineNumber {
        self.first_line
    }

    pub fn last_line(&self) -> LineNumber {
        self.last_line
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Each with its quotes.
    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let mut place = Place::CellStart;
        self.bytes.split(move |&byte| {
            place = place.after(byte, &[self.separator]);
            place == Place::CellStart
        })
    }
}

/// At a row's start, it would hide the first cell's quote.
pub fn without_byte_order_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)
}

pub fn content(cell: &[u8]) -> Result<&str, NotUtf8> {
    text(cell).map(unquote)
}

/// What a spreadsheet would show. Bytes that are not UTF-8 do not hide the rest, so that
/// `Secret numéro` can be told in Windows-1252 too.
pub fn cell_text(cell: &[u8]) -> String {
    unquote(&String::from_utf8_lossy(cell)).replace("\"\"", "\"")
}

/// A cell without its quotes and the white space around it. Inner quotes stay doubled.
fn unquote(cell: &str) -> &str {
    let cell = cell.trim_end_matches(is_padding);
    let unquoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(cell).trim_matches(is_padding)
}

pub fn is_padding(character: char) -> bool {
    is_separator(character) && !matches!(character, ',' | ';' | '"')
}

pub fn is_empty(cell: &[u8]) -> bool {
    content(cell).is_ok_and(str::is_empty)
}

/// More lenient than `content`, as a stray quote must not hide a code.
pub fn holds_code(game: &Game, cell: &[u8]) -> bool {
    text(cell).is_ok_and(|cell| game.is_code(cell.trim_matches(is_separator).as_bytes()))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    CellStart,
    Plain,
    Quoted,
    /// After a quote that closes its cell, unless it is doubled.
    Closed,
    /// In white space after a quoted cell.
    Padding,
    /// Anywhere after text that follows a closing quote.
    Broken,
}

impl Place {
    pub fn after(self, byte: u8, separators: &[Separator]) -> Self {
        match (self, byte) {
            (Self::Quoted, b'"') => Self::Closed,
            (Self::CellStart | Self::Closed, b'"') => Self::Quoted,
            (Self::Quoted | Self::Broken, _) => self,
            _ if separators.iter().any(|separator| separator.byte == byte) => Self::CellStart,
            (Self::CellStart | Self::Plain, _) => Self::Plain,
            (_, b' ' | b'\t' | b'\x1a') => Self::Padding,
            _ => Self::Broken,
        }
    }
}

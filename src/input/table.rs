//! The table layout: finds the two code cells in each row of CSV or TSV (RFC 4180).

use anyhow::{Result, bail, ensure};

use super::layout::Layout;
use super::lines::{Line, LineNumber, MAX_LINE_BYTES};
use super::words::{Words, has_word, text};
use crate::game::{Pair, is_separator};

#[derive(Clone, Default)]
pub struct Table {
    pub separator: u8,
    pub columns: usize,
    /// The solution's and the guess's.
    pub code_columns: [usize; 2],
    /// Under `,solution,guess`, two words in their columns are a pair whatever separators
    /// surround them, as in the pairs layout. Users' files may rely on that.
    pub allows_loose_pairs: bool,
    /// One line, or more while a quoted cell is open.
    row: Vec<u8>,
    pub start: LineNumber,
    /// As far as quotes decide it, where the row ends.
    pub place: Place,
}

impl Table {
    /// True when the line completes `pair`.
    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<bool> {
        if self.allows_loose_pairs && !self.is_open() && self.is_loose(line.bytes) {
            return Layout::Pairs.read_line(line, pair);
        }
        self.check_room(line.bytes.len())?;
        match self.push(line).then(|| self.read_row(pair)) {
            Some(Ok(())) => Ok(true),
            Some(Err(fault)) if has_word(&self.row) => Err(fault.context(self.start)),
            _ => Ok(false),
        }
    }

    pub fn is_open(&self) -> bool {
        self.place == Place::Quoted
    }

    fn is_loose(&self, line: &[u8]) -> bool {
        let cells = line.split(|&byte| byte == self.separator);
        let is_filled = |&column: &usize| cells.clone().nth(column).is_some_and(has_word);
        match Words::of(line) {
            Ok(Words::Two(..)) => self.code_columns.iter().all(is_filled),
            words => matches!(words, Ok(Words::None)),
        }
    }

    /// Refuses an open row that a line of this length would take past the limit.
    pub fn check_room(&self, line_bytes: usize) -> Result<()> {
        if self.is_open() && self.row.len() + line_bytes >= MAX_LINE_BYTES {
            let start = self.start;
            bail!("{start}: a row longer than 1 MiB; look for a quote that never closes");
        }
        Ok(())
    }

    /// Adds a line to an open row, or starts the next row with it. True if that row is whole.
    pub fn push(&mut self, line: Line) -> bool {
        let mut bytes = line.bytes;
        if self.is_open() {
            self.row.push(b'\n');
        } else {
            (self.start, self.place) = (line.number, Place::CellStart);
            self.row.clear();
            // A byte-order mark would hide the first cell's quote.
            bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        }
        self.row.extend(bytes);
        if bytes.contains(&b'"') {
            let step = |place: Place, &byte| place.after(byte, self.separator);
            self.place = bytes.iter().fold(self.place, step);
        }
        !self.is_open()
    }

    /// The row's cells, each with its quotes.
    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let mut place = Place::CellStart;
        self.row.split(move |&byte| {
            place = place.after(byte, self.separator);
            place == Place::CellStart
        })
    }

    fn read_row(&self, pair: &mut Pair) -> Result<()> {
        ensure!(
            self.place != Place::Broken,
            "text after a closing quote; close each quoted cell, and double any quote inside it"
        );
        let (mut codes, mut count, columns) = ([&[][..]; 2], 0, self.columns);
        for cell in self.cells() {
            if let Some(role) = self.code_columns.iter().position(|&column| column == count) {
                codes[role] = cell;
            }
            count += 1;
        }
        let separator = match self.separator {
            b',' => "comma",
            b';' => "semicolon",
            _ => "tab",
        };
        ensure!(
            count <= columns,
            "{count} cells under a header of {columns}; put a cell that holds a {separator} in quotes"
        );
        let (solution, guess) = (content(codes[0])?, content(codes[1])?);
        ensure!(!solution.is_empty(), "the solution cell is empty");
        ensure!(!guess.is_empty(), "the guess cell is empty");
        pair.read(solution.as_bytes(), guess.as_bytes())
    }
}

/// A cell without its quotes and the white space around it. Inner quotes stay doubled,
/// since no code or column name has any.
pub fn content(cell: &[u8]) -> Result<&str> {
    let is_blank = |c| is_separator(c) && !matches!(c, ',' | ';' | '"');
    let cell = text(cell)?.trim_end_matches(is_blank);
    let unquoted = || cell.strip_prefix('"')?.strip_suffix('"');
    Ok(unquoted().unwrap_or(cell).trim_matches(is_blank))
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    #[default]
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
    fn after(self, byte: u8, separator: u8) -> Self {
        match (self, byte) {
            (Self::Quoted, b'"') => Self::Closed,
            (Self::CellStart | Self::Closed, b'"') => Self::Quoted,
            (Self::Quoted | Self::Broken, _) => self,
            _ if byte == separator => Self::CellStart,
            (Self::CellStart | Self::Plain, _) => Self::Plain,
            (_, b' ' | b'\t' | b'\x1a') => Self::Padding,
            _ => Self::Broken,
        }
    }
}

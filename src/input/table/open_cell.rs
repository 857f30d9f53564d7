//! A quoted cell that some lines leave open.
//!
//! A spreadsheet saves a heading of two lines as one quoted cell. Each of the header's lines may
//! then pass for something else, and none may be read by itself.
//!
//! ```text
//! name,"Correct          By itself, this is a title,
//! solution",guess        and this a header, which takes each name for a solution.
//! ```
//!
//! So a header is first tried whole. That fails if it lacks a name, is broken, or has not all
//! arrived. Its start could then pass for an empty first line, a title, or a plain header, which
//! is a line whose only words are `solution guess`.
//!
//! The rule is that each of those three must close every cell that it opens. A count or a pair
//! may leave one open, since cases that are copied from one cell of a sheet start with a quote.

use anyhow::{Result, bail};

use super::row::{Place, Separator, without_byte_order_mark};
use crate::input::lines::{Line, LineNumber};

pub fn refuse(lines: &[Line], separators: &[Separator]) -> Result<()> {
    if let Some(line) = find(lines, separators) {
        bail!(
            "{line}: a quote opens a cell that does not close on this line; \
             if it is part of a header, put the whole header on one line; if not, delete this line"
        );
    }
    Ok(())
}

/// Where a row starts that is still in a quoted cell after these lines.
///
/// Any of the separators ends a cell. That reads valid CSV rightly whichever one it has, since a
/// cell that holds a quote is always quoted. With a wrong separator alone, a closing quote would
/// seem to open a cell.
///
/// `Row` will not do here: it ends a broken row at once, and so misses a cell that opens later.
pub fn find(lines: &[Line], separators: &[Separator]) -> Option<LineNumber> {
    let mut open_row = None;
    for line in lines {
        let (start, mut place, bytes) = match open_row {
            Some(start) => (start, Place::Quoted, line.bytes),
            None => (
                line.number,
                Place::CellStart,
                without_byte_order_mark(line.bytes),
            ),
        };
        for &byte in bytes {
            place = match place.after(byte, separators) {
                // Where a broken row's cells start is unknown, so any quote may open one.
                Place::Broken if byte == b'"' => Place::Quoted,
                next => next,
            };
        }
        open_row = (place == Place::Quoted).then_some(start);
    }
    open_row
}

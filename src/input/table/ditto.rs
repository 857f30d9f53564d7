//! Dittos: lone quotes, typed for "the same as above". To CSV, two of them are the ends of
//! one quoted cell, which takes in every cell and row between them.
//!
//! ```text
//! name,solution,guess
//! ",RGYB,YGRR            Read legally, this is one row, of RGYB and GGYR.
//! ",RGYB,GGYR
//! ```
//!
//! They are told by their shape alone, since what lies between them need not hold a code.

use anyhow::{Result, ensure};

use super::columns::Columns;
use super::row::{Row, is_padding};
use crate::input::words::text;

/// A header sets the number of cells, so only a line break can show that it was joined.
pub fn check_header(header: &Row) -> Result<()> {
    if header.has_line_break() {
        refuse_dittos(header)?;
    }
    Ok(())
}

/// Two dittos leave a row of several lines if they join rows, and a short one if they join cells.
/// In any other row, a cell such as `", "` is taken as meant.
#[inline]
pub fn check_row(columns: Columns, row: &Row, cells: usize) -> Result<()> {
    if row.has_line_break() || cells < columns.count {
        refuse_dittos(row)?;
    }
    Ok(())
}

#[inline]
fn refuse_dittos(row: &Row) -> Result<()> {
    ensure!(
        !has_dittos(row),
        "two quotes look like ditto marks; replace each with what it stands for, \
         or, if they enclose one cell, remove the {} at its start or end",
        row.separator().name
    );
    Ok(())
}

fn has_dittos(row: &Row) -> bool {
    let separator = row.separator().byte;
    has_quote_apart_from_words(row.bytes())
        && row.cells().any(|cell| lies_between_dittos(cell, separator))
}

/// Only for speed: it spares most short rows a second split into cells.
fn has_quote_apart_from_words(row: &[u8]) -> bool {
    let is_in_word = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
    (0..row.len())
        .filter(|&place| row[place] == b'"')
        .any(|quote| !is_in_word(row[..quote].last()) && !is_in_word(row.get(quote + 1)))
}

/// Whether each of the cell's two quotes would be a cell by itself, if quotes meant nothing.
fn lies_between_dittos(cell: &[u8], separator: u8) -> bool {
    let is_boundary = |&byte: &u8| byte == separator || byte == b'\n';
    let (Some(first), Some(last)) = (
        cell.iter().position(is_boundary),
        cell.iter().rposition(is_boundary),
    ) else {
        return false;
    };
    // Real notes often start and end with a line break.
    let is_between_line_breaks = cell[first] == b'\n' && cell[last] == b'\n';
    !is_between_line_breaks && is_lone_quote(&cell[..first]) && is_lone_quote(&cell[last + 1..])
}

fn is_lone_quote(piece: &[u8]) -> bool {
    text(piece).is_ok_and(|piece| piece.trim_matches(is_padding) == "\"")
}

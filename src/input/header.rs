//! The header that starts on a line, if there is one, and the layout that it sets.

use anyhow::{Error, Result, anyhow};

use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::table::{ColumnNames, Row, Spacing, Table};
use super::words::Words;
use crate::game::Game;

pub struct Header {
    pub layout: Layout,
    pub first_line: LineNumber,
    pub last_line: LineNumber,
}

pub fn read(game: &Game, names: &ColumnNames, line: Line) -> Result<Option<Header>> {
    if names.are_usual() && is_plain(line) {
        return Ok(Some(Header {
            layout: under_plain_header(game, line)?,
            first_line: line.number,
            last_line: line.number,
        }));
    }
    for row in Row::readings(line) {
        if let Some(columns) = names.find(&row)? {
            return Ok(Some(Header {
                first_line: row.first_line(),
                last_line: row.last_line(),
                layout: Layout::Table(Table::new(game, row, columns, Spacing::Strict)),
            }));
        }
    }
    Ok(None)
}

/// A fault to give in place of a refused case's own, if a header starts on its line.
#[cold]
pub fn among_cases(game: &Game, names: &ColumnNames, refused: Line) -> Option<Error> {
    match read(game, names, refused) {
        Ok(None) => None,
        // One with two candidates for a column is a header all the same.
        Ok(Some(_)) | Err(_) => Some(anyhow!(
            "{}: a header among the cases; give one table at a time, \
             with no title that reads as a count or a pair",
            refused.number
        )),
    }
}

/// Whether the line's only words are `solution guess`.
fn is_plain(line: Line) -> bool {
    let Ok(Words::Two(first, second)) = Words::of(line.bytes) else {
        return false;
    };
    first.eq_ignore_ascii_case(b"solution") && second.eq_ignore_ascii_case(b"guess")
}

/// Only an unnamed first column, as pandas and R write it, makes a plain header a table's.
fn under_plain_header(game: &Game, line: Line) -> Result<Layout> {
    for row in Row::readings(line).filter(|row| !row.has_line_break()) {
        let columns = ColumnNames::Usual.find(&row)?;
        if let Some(columns) = columns.filter(|columns| columns.solution > 0) {
            return Ok(Layout::Table(Table::new(
                game,
                row,
                columns,
                Spacing::Loose,
            )));
        }
    }
    Ok(Layout::Pairs)
}

//! The header that starts on a line, if there is one, and the layout that it sets.

use anyhow::{Error, Result, anyhow};

use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::table::{ColumnNames, Columns, HeaderOrCase, Row, Table};
use super::words::Words;
use crate::game::Game;

pub struct Header {
    pub layout: Layout,
    pub first_line: LineNumber,
    pub last_line: LineNumber,
}

pub fn read(game: &Game, names: &ColumnNames, line: Line) -> Result<Option<Header>> {
    let is_plain = names.are_usual() && is_plain(line);
    for row in Row::readings(line) {
        let Some(columns) = names.find(&row)? else {
            continue;
        };
        // `solution,guess` starts pairs. With an unnamed column too, cells must be counted.
        if is_plain && columns == Columns::PAIR {
            break;
        }
        return Ok(Some(Header {
            first_line: row.first_line(),
            last_line: row.last_line(),
            layout: Layout::Table(Table::new(game, row, columns)?),
        }));
    }
    Ok(is_plain.then_some(Header {
        layout: Layout::Pairs,
        first_line: line.number,
        last_line: line.number,
    }))
}

/// A refused case's own fault, unless its line can only be a header.
#[cold]
pub fn among_cases(game: &Game, names: &ColumnNames, refused: Line, fault: Error) -> Error {
    // A header that is refused, as for two candidates for a column, is one all the same.
    let is_header = !matches!(read(game, names, refused), Ok(None));
    if !is_header || fault.is::<HeaderOrCase>() {
        return fault;
    }
    anyhow!(
        "{}: a header among the cases; give one table at a time, \
         with no title that reads as a count or a pair",
        refused.number
    )
}

/// Whether the line's only words are `solution guess`.
fn is_plain(line: Line) -> bool {
    let Ok(Words::Two(first, second)) = Words::of(line.bytes) else {
        return false;
    };
    first.eq_ignore_ascii_case(b"solution") && second.eq_ignore_ascii_case(b"guess")
}

//! The header that starts on a line, if there is one, and the layout that it sets.

use anyhow::{Error, Result, ensure};

use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::table::{ColumnNames, Columns, HeaderOrCase, Row, Table};
use super::words::Words;
use crate::game::Game;

pub struct Header {
    pub layout: Layout,
    pub last_line: LineNumber,
    /// True for a header such as `solution guess`, which is not read as a row of cells.
    /// Its quotes are then still unchecked.
    pub is_told_by_words_alone: bool,
}

pub fn read(game: &Game, names: &ColumnNames, line: Line) -> Result<Option<Header>> {
    let is_plain = names.are_usual() && is_plain(line);
    let Some((row, columns)) = find_columns(names, line)? else {
        // `solution guess` names no columns, since a space separates no cells. It is a header
        // all the same, with pairs below it.
        return Ok(is_plain.then_some(Header {
            layout: Layout::Pairs,
            last_line: line.number,
            is_told_by_words_alone: true,
        }));
    };
    let last_line = row.last_line();
    // The lines below `solution,guess` are pairs. An unnamed column, as in `,solution,guess`,
    // makes them a table, whose cells must be counted.
    let layout = if is_plain && columns == Columns::PAIR {
        Layout::Pairs
    } else {
        Layout::Table(Table::new(game, row, columns)?)
    };
    Ok(Some(Header {
        layout,
        last_line,
        is_told_by_words_alone: false,
    }))
}

/// The row that starts on this line, with the first separator by which it names both columns.
fn find_columns(names: &ColumnNames, line: Line) -> Result<Option<(Row, Columns)>> {
    for row in Row::readings(line) {
        if let Some(columns) = names.find(&row)? {
            return Ok(Some((row, columns)));
        }
    }
    Ok(None)
}

/// If a line that was refused as a case can only be a header, says so in place of its fault.
#[cold]
pub fn refuse_among_cases(
    game: &Game,
    names: &ColumnNames,
    refused: Line,
    fault: &Error,
) -> Result<()> {
    // A header that is refused, as for two candidates for a column, is one all the same.
    let is_header = !matches!(read(game, names, refused), Ok(None));
    ensure!(
        !is_header || fault.is::<HeaderOrCase>(),
        "{}: a header among the cases; give one table at a time, \
         with no title that reads as a count or a pair",
        refused.number
    );
    Ok(())
}

/// Whether the line's only words are `solution guess`.
fn is_plain(line: Line) -> bool {
    let Ok(Words::Two(first, second)) = Words::of(line.bytes) else {
        return false;
    };
    first.eq_ignore_ascii_case(b"solution") && second.eq_ignore_ascii_case(b"guess")
}

//! The header that starts on a line, if there is one, and the layout that it sets.

use anyhow::Result;

use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::table::{ColumnNames, Row, Spacing, Table};
use super::words::Words;

pub struct Header {
    pub layout: Layout,
    pub first_line: LineNumber,
    pub last_line: LineNumber,
}

pub fn read(line: Line, names: &ColumnNames) -> Result<Option<Header>> {
    if names.are_usual() && is_plain(line) {
        return Ok(Some(Header {
            layout: under_plain_header(line)?,
            first_line: line.number,
            last_line: line.number,
        }));
    }
    for row in Row::readings(line) {
        if let Some(columns) = names.find(&row)? {
            return Ok(Some(Header {
                first_line: row.first_line(),
                last_line: row.last_line(),
                layout: Layout::Table(Table::new(row, columns, Spacing::Strict)),
            }));
        }
    }
    Ok(None)
}

/// Whether the line's only words are `solution guess`.
fn is_plain(line: Line) -> bool {
    let Ok(Words::Two(first, second)) = Words::of(line.bytes) else {
        return false;
    };
    first.eq_ignore_ascii_case(b"solution") && second.eq_ignore_ascii_case(b"guess")
}

/// Only an unnamed first column, as pandas and R write it, makes a plain header a table's.
fn under_plain_header(line: Line) -> Result<Layout> {
    for row in Row::readings(line).filter(|row| !row.has_line_break()) {
        let columns = ColumnNames::Usual.find(&row)?;
        if let Some(columns) = columns.filter(|columns| columns.solution > 0) {
            return Ok(Layout::Table(Table::new(row, columns, Spacing::Loose)));
        }
    }
    Ok(Layout::Pairs)
}

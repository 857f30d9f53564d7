//! A row as an error shows it.
//!
//! A line's number is not its row's number in a spreadsheet once a cell above it has a line break.
//! So the row is told by its cells, each cut by itself: a timestamp would use up a single excerpt.

use std::cmp::Reverse;

use anyhow::{Error, anyhow};

use super::row::{Row, cell_text, is_empty};
use crate::input::lines::Line;
use crate::message::quote;

const MAX_CELLS: usize = 12;

pub fn with_cells(fault: Error, row: &Row) -> Error {
    anyhow!("{fault:#}; the row has {}", list_cells(row))
}

/// For lines among which no header was found. Their fullest row is the likeliest to have the names.
pub fn with_fullest_row(fault: Error, lines: &[Line]) -> Error {
    let mut rows: Vec<Row> = Vec::new();
    for &line in lines {
        // A heading's second line, such as `(R, G, Y, B)`, is no row of its own.
        if rows
            .last()
            .is_none_or(|above| above.last_line() < line.number)
        {
            rows.extend(first_fullest(Row::readings(line)));
        }
    }
    match first_fullest(rows) {
        Some(row) => anyhow!("{fault:#}; {} has {}", row.first_line(), list_cells(&row)),
        None => fault,
    }
}

fn first_fullest(rows: impl IntoIterator<Item = Row>) -> Option<Row> {
    let filled_cells = |row: &Row| row.cells().filter(|cell| !is_empty(cell)).count();
    // Of several that are equal, `max_by_key` would take the last.
    rows.into_iter()
        .min_by_key(|row| Reverse(filled_cells(row)))
}

fn list_cells(row: &Row) -> String {
    let mut cells = row.cells();
    let shown = cells.by_ref().take(MAX_CELLS);
    let mut list = Vec::from_iter(shown.map(|cell| quote(&single_spaced(&cell_text(cell)))));
    if cells.next().is_some() {
        list.push("...".into());
    }
    list.join(", ")
}

/// A line break would be shown as `\n`, which could not be copied into `--columns`.
fn single_spaced(text: &str) -> String {
    let spaced_words = text.split_whitespace().flat_map(|word| [" ", word]);
    spaced_words.skip(1).collect()
}

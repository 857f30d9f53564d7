//! Rows that two stray quotes would fold into one cell, which is legal CSV all the same.
//!
//! Each line break in such a cell hides one row's worth of cells: from the quoted cell's own
//! column onward on the line above it, and the earlier columns on the line below it.
//!
//! ```text
//! solution,note,guess
//! RGYB,"oops,YGRR        Read legally, this is one row, of RGYB and GGYR.
//!            ^^^^        The line break hides a guess above it,
//! BBBB,5",GGYR
//! ^^^^                   and a solution below it.
//! ```
//!
//! A line break is suspect if, of the two cells that it hides in the code columns, one is a code,
//! the other is not empty, and neither starts with a space, as prose does after a comma. A space
//! is no excuse in a row whose own solution or guess starts with one.
//!
//! The row is refused if a suspect line break hides two codes. One code may be a row with a typo,
//! or just a word, since in Wordle any word of five letters is a code. The row is then refused
//! only if at least half of all the cell's line breaks hide a code. For this count any code will
//! do, even one after a space or beside an empty cell.
//!
//! A cell with no separator hides nothing. Empty lines are left out, as empty rows are. What lies
//! outside the quotes is no evidence of a hidden row, since the name `Alice` after a real note is
//! a code too.

use anyhow::{Result, ensure};

use super::columns::Columns;
use super::row::{Row, holds_code, is_empty};
use crate::game::Game;
use crate::input::words::has_word;

#[inline]
pub fn check(game: &Game, columns: Columns, row: &Row) -> Result<()> {
    ensure!(
        !row.has_line_break() || !hides_a_row(game, columns, row),
        "a quoted cell holds what reads as another row; look for a stray quote, \
         or, if the cell is meant, put it on one line"
    );
    Ok(())
}

/// Whether these could be a solution and a guess. One code is enough, so that a row with a typo
/// is not lost.
fn reads_as_row(game: &Game, cells: [&[u8]; 2]) -> bool {
    !cells.into_iter().any(is_empty) && count_codes(game, cells) > 0
}

/// Leaves out prose, which has a space after each comma.
pub fn reads_as_unspaced_row(game: &Game, cells: [&[u8]; 2]) -> bool {
    !cells.into_iter().any(starts_with_space) && reads_as_row(game, cells)
}

#[cold]
fn hides_a_row(game: &Game, columns: Columns, row: &Row) -> bool {
    let (own_codes, _) = columns.code_cells(row.cells());
    let has_spaced_code = own_codes.into_iter().any(starts_with_space);
    QuotedCell::all_in(row).any(|cell| {
        let suspects = cell.hidden_cells(columns).filter(|&hidden| {
            if has_spaced_code {
                reads_as_row(game, hidden)
            } else {
                reads_as_unspaced_row(game, hidden)
            }
        });
        match suspects.map(|hidden| count_codes(game, hidden)).max() {
            None => false,
            Some(1) => half_the_line_breaks_hide_a_code(game, columns, cell),
            Some(_) => true,
        }
    })
}

fn half_the_line_breaks_hide_a_code(game: &Game, columns: Columns, cell: QuotedCell) -> bool {
    let line_breaks = || cell.hidden_cells(columns);
    let with_a_code = line_breaks().filter(|&hidden| count_codes(game, hidden) > 0);
    2 * with_a_code.count() >= line_breaks().count()
}

fn count_codes(game: &Game, cells: [&[u8]; 2]) -> usize {
    cells.iter().filter(|cell| holds_code(game, cell)).count()
}

fn starts_with_space(cell: &[u8]) -> bool {
    cell.starts_with(b" ")
}

#[derive(Clone, Copy)]
struct QuotedCell<'a> {
    /// With its quotes.
    text: &'a [u8],
    column: usize,
    separator: u8,
}

impl<'a> QuotedCell<'a> {
    /// Those that hold a separator, as no other can hide a row's cells.
    fn all_in(row: &'a Row) -> impl Iterator<Item = Self> {
        let separator = row.separator().byte;
        let cells = row.cells().enumerate().map(move |(column, text)| Self {
            text,
            column,
            separator,
        });
        cells.filter(move |cell| cell.text.contains(&separator))
    }

    /// For each line break, the solution cell and the guess cell that it hides.
    fn hidden_cells(self, columns: Columns) -> impl Iterator<Item = [&'a [u8]; 2]> {
        let line_breaks = self.lines().zip(self.lines().skip(1));
        line_breaks.map(move |(above, below)| {
            [columns.solution, columns.guess].map(|column| {
                let line = if column < self.column { below } else { above };
                line.cell(column, self.separator)
            })
        })
    }

    /// Without the empty ones. A line that holds only a quote has no word, but is kept: it may be
    /// the cell's first or last, and the line break beside it still hides cells.
    fn lines(self) -> impl Iterator<Item = InnerLine<'a>> {
        let lines = self.text.split(|&byte| byte == b'\n');
        let filled = lines.filter(|line| has_word(line) || line.contains(&b'"'));
        filled.enumerate().map(move |(index, text)| InnerLine {
            text,
            first_column: if index == 0 { self.column } else { 0 },
        })
    }
}

/// As much of a line as lies inside a quoted cell.
#[derive(Clone, Copy)]
struct InnerLine<'a> {
    text: &'a [u8],
    first_column: usize,
}

impl<'a> InnerLine<'a> {
    /// What the column would hold if the quotes are stray.
    fn cell(self, column: usize, separator: u8) -> &'a [u8] {
        let mut cells = self.text.split(|&byte| byte == separator);
        cells.nth(column - self.first_column).unwrap_or_default()
    }
}

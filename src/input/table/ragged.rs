//! A row with more or fewer cells than its header, whose codes may be out of their columns.

use anyhow::{Result, ensure};

use super::columns::Columns;
use super::row::{Row, holds_code, is_empty};
use crate::game::Game;

/// Empty cells too many do no harm, unless an unquoted separator has pushed them out.
#[cold]
pub fn check_long_row(game: &Game, columns: Columns, row: &Row, cells: usize) -> Result<()> {
    let only_empty_extras = row.cells().skip(columns.count).all(is_empty);
    ensure!(
        only_empty_extras && !codes_may_have_moved_right(game, columns, row, cells - columns.count),
        "{cells} cells under a header of {}; look for an extra {separator}, \
         a column with no name in the header, or a cell that holds a {separator} \
         and needs quotes, with no space before them",
        columns.count,
        separator = row.separator().name
    );
    Ok(())
}

#[cold]
pub fn check_short_row(game: &Game, columns: Columns, row: &Row, cells: usize) -> Result<()> {
    ensure!(
        !codes_may_have_moved_left(game, columns, row),
        "{cells} cells under a header of {}, and it is unclear which is missing; \
         give the row all its cells, even empty ones",
        columns.count
    );
    Ok(())
}

/// Each extra cell can move the last code one column further.
fn codes_may_have_moved_right(game: &Game, columns: Columns, row: &Row, extras: usize) -> bool {
    let mut after_codes = row
        .cells()
        .skip(columns.last_code_column() + 1)
        .take(extras);
    after_codes.any(|cell| holds_code(game, cell))
}

/// A missing cell leaves a code just before its column.
fn codes_may_have_moved_left(game: &Game, columns: Columns, row: &Row) -> bool {
    let is_just_before_code =
        |column| !columns.is_code_column(column) && columns.is_code_column(column + 1);
    let mut before_codes = row.cells().take(columns.last_code_column()).enumerate();
    before_codes.any(|(column, cell)| is_just_before_code(column) && holds_code(game, cell))
}

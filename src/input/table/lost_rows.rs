//! Warnings about rows that a legal reading passes over: in a title, or inside a quoted cell.

use super::columns::CodeColumns;
use super::row::{Row, SEPARATORS};
use super::warnings::Warnings;
use crate::game::{Game, is_separator};
use crate::input::lines::Line;
use crate::input::words::text;

const IN_TITLE: &str = "skipped as a title, but it holds two codes";
const IN_CELL: &str = "a quoted cell seems to hold rows; look for a stray quote";

pub fn check_title(game: &Game, line: Line, warnings: &mut Warnings) {
    if is_like_a_row(game, line.bytes) {
        warnings.add(line.number, IN_TITLE);
    }
}

pub fn check_row(game: &Game, row: &Row, codes: CodeColumns, warnings: &mut Warnings) {
    if !row.has_line_break() || row.is_broken() {
        return;
    }
    for (column, cell) in row.cells().enumerate() {
        // In TSV of two columns, two ditto marks enclose a tab, a line break and only one
        // code. That is not like a row, but it would pass for the cell's own code.
        let is_code_column = column == codes.solution || column == codes.guess;
        let may_be_ditto = is_code_column && cell.contains(&row.separator().byte);
        if cell.contains(&b'\n') && (may_be_ditto || is_like_a_row(game, cell)) {
            warnings.add(row.first_line(), IN_CELL);
        }
    }
}

/// Whether the text has a table's separator, and two pieces that are codes. Asking for less would
/// warn of ordinary titles and notes, so a lost row with a typo in a code can go unnoticed.
fn is_like_a_row(game: &Game, bytes: &[u8]) -> bool {
    let is_code = |piece: &str| game.is_code(piece.trim_matches(is_separator).as_bytes());
    let pieces = bytes.split(|byte| *byte == b'\n' || parts_cells(byte));
    let codes = pieces.filter(|piece| text(piece).is_ok_and(is_code));
    bytes.iter().any(parts_cells) && codes.count() >= 2
}

fn parts_cells(byte: &u8) -> bool {
    SEPARATORS.iter().any(|separator| separator.byte == *byte)
}

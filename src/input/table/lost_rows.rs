//! Rows that a legal reading would pass over: in a title, or inside a quoted cell.

use anyhow::{Result, ensure};

use super::columns::Columns;
use super::row::{Row, content, holds_code, parts_cells};
use crate::game::Game;
use crate::input::lines::Line;

const JOINED: &str = "a quoted cell joins lines that read as rows; look for a stray quote, \
    or, if the cell is meant, save the table with another separator";

pub fn check_row(game: &Game, columns: Columns, row: &Row) -> Result<()> {
    if row.has_line_break() {
        ensure!(count_rows(game, columns, row) <= 1, JOINED);
    }
    Ok(())
}

pub fn check_header(game: &Game, columns: Columns, header: &Row) -> Result<()> {
    if header.has_line_break() {
        // In Wordle `guess` is a code, so there the names themselves read as a row.
        let (names, _) = columns.code_cells(header.cells());
        let own_rows = usize::from(names.iter().any(|name| holds_code(game, name)));
        ensure!(count_rows(game, columns, header) <= own_rows, JOINED);
    }
    Ok(())
}

/// As a row of some other table would, whatever its separator and columns.
pub fn has_two_codes(game: &Game, line: Line) -> bool {
    let pieces = line.bytes.split(|&byte| parts_cells(byte));
    pieces.filter(|piece| holds_code(game, piece)).count() >= 2
}

/// How many of these lines read as rows. Any quote may be stray, and yet `"Doe, J"` may be one
/// cell, so the lines are tried both as they are and with such cells made plain.
pub fn count_rows(game: &Game, columns: Columns, lines: &Row) -> usize {
    let separator = lines.separator().byte;
    let count = |text: &[u8]| {
        text.split(|&byte| byte == b'\n')
            .filter(|line| reads_as_row(game, columns, separator, line))
            .count()
    };
    count(lines.bytes()).max(count(&with_notes_made_plain(game, lines)))
}

/// One code is enough, so that a row with a typo is not lost.
fn reads_as_row(game: &Game, columns: Columns, separator: u8, line: &[u8]) -> bool {
    let (cells, count) = columns.code_cells(line.split(|&byte| byte == separator));
    let is_code = |cell: &&[u8]| holds_code(game, cell);
    let is_empty = |cell: &&[u8]| content(cell).is_ok_and(str::is_empty);
    // Prose has spaces after its commas, and in Wordle any word of five letters is a code.
    if cells.iter().any(|cell| cell.starts_with(b" ")) {
        return count == columns.count && cells.iter().all(is_code);
    }
    !cells.iter().any(is_empty) && cells.iter().any(is_code)
}

/// Takes the separators and line breaks out of each cell, unless it may hold part of another row.
fn with_notes_made_plain(game: &Game, row: &Row) -> Vec<u8> {
    let separator = row.separator().byte;
    let is_break = |byte: &u8| *byte == separator || *byte == b'\n';
    let mut text = Vec::with_capacity(row.bytes().len() + 1);
    for cell in row.cells() {
        if cell.contains(&b'\n') && cell.split(is_break).any(|piece| holds_code(game, piece)) {
            text.extend(cell);
        } else {
            text.extend(cell.iter().filter(|byte| !is_break(byte)));
        }
        text.push(separator);
    }
    text.pop();
    text
}

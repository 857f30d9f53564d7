//! Warnings about rows that a legal reading passes over: in a title, or inside a quoted cell.

use std::collections::VecDeque;

use anyhow::{Error, anyhow};

use super::columns::CodeColumns;
use super::row::{Row, SEPARATORS};
use crate::game::{Game, is_separator};
use crate::input::lines::{Line, LineNumber};
use crate::input::words::text;

const IN_TITLE: &str = "skipped as a title, but it holds two codes";
const IN_CELL: &str = "a quoted cell seems to hold rows; look for a stray quote";

pub struct LostRows<'a> {
    game: &'a Game,
    /// Each kind is said once for an input.
    said: Vec<&'static str>,
    warnings: VecDeque<Error>,
}

impl<'a> LostRows<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            said: Vec::new(),
            warnings: VecDeque::new(),
        }
    }

    pub fn check_title(&mut self, line: Line) {
        if self.is_like_a_row(line.bytes) {
            self.warn(line.number, IN_TITLE);
        }
    }

    pub fn check_row(&mut self, row: &Row, codes: CodeColumns) {
        if !row.has_line_break() || row.is_broken() {
            return;
        }
        for (column, cell) in row.cells().enumerate() {
            // In TSV of two columns, two ditto marks enclose a tab, a line break and only one
            // code. That is not like a row, but it would pass for the cell's own code.
            let is_code_column = column == codes.solution || column == codes.guess;
            let may_be_ditto = is_code_column && cell.contains(&row.separator().byte);
            if cell.contains(&b'\n') && (may_be_ditto || self.is_like_a_row(cell)) {
                self.warn(row.first_line(), IN_CELL);
            }
        }
    }

    pub fn next_warning(&mut self) -> Option<Error> {
        self.warnings.pop_front()
    }

    /// Whether the text has a table's separator, and two pieces that are codes.
    fn is_like_a_row(&self, bytes: &[u8]) -> bool {
        let is_code = |piece: &str| {
            self.game
                .is_code(piece.trim_matches(is_separator).as_bytes())
        };
        let pieces = bytes.split(|byte| *byte == b'\n' || parts_cells(byte));
        let codes = pieces.filter(|piece| text(piece).is_ok_and(is_code));
        bytes.iter().any(parts_cells) && codes.count() >= 2
    }

    fn warn(&mut self, line: LineNumber, warning: &'static str) {
        if !self.said.contains(&warning) {
            self.said.push(warning);
            self.warnings.push_back(anyhow!("{line}: {warning}"));
        }
    }
}

fn parts_cells(byte: &u8) -> bool {
    SEPARATORS.iter().any(|separator| separator.byte == *byte)
}

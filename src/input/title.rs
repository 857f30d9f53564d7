//! The lines above a header, such as `Week 3`, which are skipped unless one may be a row.

use anyhow::{Context, Result, ensure};

use super::header::{self, Header};
use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::pairs;
use super::table::{
    ColumnNames, Columns, Row, SEPARATORS, Separator, holds_code, is_cell_separator,
    reads_as_unspaced_row,
};
use crate::game::Game;

const MAX_TITLE_LINES: usize = 20;

/// The header that starts on the first line, or under a title that does.
pub fn skip_to_header(game: &Game, names: &ColumnNames, first: Line) -> Result<Option<Header>> {
    let lines = lines_to_search(game, names, first);
    // A pair between the first line and a header is refused, but the search goes on past it so
    // that the error names the right line. In Wordle, of the titles `Week 3` and `Group Green`,
    // the second is a pair. A search that ended there would find no header, and `Week 3` would
    // get the blame.
    for (title_length, &line) in lines.iter().enumerate() {
        if let Some(header) = header::read(game, names, line).context(line.number)? {
            refuse_rows(game, &lines[..title_length], &header.layout, line.number)?;
            return Ok(Some(header));
        }
    }
    refuse_half_headers(game, names, &lines)?;
    Ok(None)
}

/// The lines on which a header may start.
fn lines_to_search<'a>(game: &Game, names: &ColumnNames, first: Line<'a>) -> Vec<Line<'a>> {
    if !pairs::is_pair(game, first) {
        // Only lines that have arrived, so that a coprocess hears of a bad one at once. That is
        // one block: 64 KiB of a file, less of a slow pipe, and one line at a terminal.
        return first.onward().take(MAX_TITLE_LINES + 1).collect();
    }
    match names {
        // A pair on the first line is the first case.
        ColumnNames::Usual => Vec::new(),
        // With `--columns`, it may be the header, as `guess,truth` is in Wordle.
        ColumnNames::Given { .. } => vec![first],
    }
}

/// A header that lacks one column says more than the title above it. The search ends at a pair,
/// since below one, a word such as `guess` may just be a code.
fn refuse_half_headers(game: &Game, names: &ColumnNames, lines: &[Line]) -> Result<()> {
    for &line in lines {
        let is_pair = pairs::is_pair(game, line);
        // Only with `--columns` can a header look like a pair.
        if !is_pair || !names.are_usual() {
            for row in Row::readings(line) {
                names.refuse_half_header(&row).context(line.number)?;
            }
        }
        if is_pair {
            break;
        }
    }
    Ok(())
}

fn refuse_rows(
    game: &Game,
    title: &[Line],
    layout: &Layout,
    header_line: LineNumber,
) -> Result<()> {
    for &line in title {
        let fits_the_header = match layout {
            Layout::Table(table) => fits(game, table.columns(), table.separator(), line),
            // Pairs are like a table of two columns, in which each row picks its own separator.
            _ => SEPARATORS
                .into_iter()
                .any(|separator| fits(game, Columns::PAIR, separator, line)),
        };
        ensure!(
            !fits_the_header && !pairs::is_pair(game, line) && !has_two_codes(game, line),
            "{}: may be a row, above the header on {header_line}; \
             put the header first, or delete the line if it is a title",
            line.number
        );
    }
    Ok(())
}

/// Whether the line's cells in the code columns read as a row. Its quotes may be meant, as in
/// `"Doe, J"`, or stray, so it is split both with and without regard to them.
///
/// A spaced row with a typo does not fit, and is skipped as a title. In Wordle, `crane slat` has
/// the shape of `Round 3`, and `crane, slat` that of `Smith, Jo`: a code, and a word that is none.
/// In a game of digits, the title `March 4, 2024` is also a code beside a word that is none.
fn fits(game: &Game, columns: Columns, separator: Separator, line: Line) -> bool {
    let row = Row::new(separator, line);
    let (if_meant, _) = columns.code_cells(row.cells());
    let (if_stray, _) = columns.code_cells(row.bytes().split(|&byte| byte == separator.byte));
    reads_as_unspaced_row(game, if_meant) || reads_as_unspaced_row(game, if_stray)
}

/// As a row of some other table would, whatever its separator and columns.
fn has_two_codes(game: &Game, line: Line) -> bool {
    let pieces = line.bytes.split(|&byte| is_cell_separator(byte));
    pieces.filter(|piece| holds_code(game, piece)).count() >= 2
}

//! The lines above a header, such as `Week 3`, which are skipped unless one may be a row, or
//! they end inside a quoted cell.

use anyhow::{Context, Result, ensure};

use super::header::{self, Header};
use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::pairs;
use super::table::{
    ColumnNames, Columns, Row, SEPARATORS, Separator, holds_code, is_cell_separator, open_cell,
    reads_as_unspaced_row, shown_row,
};
use crate::game::Game;

const MAX_TITLE_LINES: usize = 20;

/// Where a header may start: on the first line, or under a title that does.
pub fn lines_to_search(first: Line<'_>) -> Vec<Line<'_>> {
    // Only lines that have arrived, so that a coprocess hears of a bad one at once. That is
    // one block: 64 KiB of a file, less of a slow pipe, and one line at a terminal.
    first.onward().take(MAX_TITLE_LINES + 1).collect()
}

/// The first header that starts on one of these lines. Those above it are its title.
pub fn find_header(game: &Game, names: &ColumnNames, lines: &[Line]) -> Result<Option<Header>> {
    // A pair between the first line and a header is refused, but the search goes on past it so
    // that the error names the right line. In Wordle, of the titles `Week 3` and `Group Green`,
    // the second is a pair. A search that ended there would find no header, and `Week 3` would
    // get the blame.
    for (title_length, &line) in lines.iter().enumerate() {
        if let Some(header) = header::read(game, names, line).context(line.number)? {
            let title = &lines[..title_length];
            let (columns, separators) = shape_of_rows(&header.layout);
            // Rows first, since the remedy for an open cell may be to delete its line.
            refuse_rows(game, title, columns, &separators, line.number)?;
            open_cell::refuse(title, &separators)?;
            if header.is_told_by_words_alone {
                open_cell::refuse(&[line], &separators)?;
            }
            return Ok(Some(header));
        }
    }
    refuse_half_headers(game, names, lines)?;
    Ok(None)
}

/// Where the rows below a header have their codes, and what may separate their cells.
fn shape_of_rows(layout: &Layout) -> (Columns, Vec<Separator>) {
    match layout {
        Layout::Table(table) => (table.columns(), vec![table.separator()]),
        // Pairs are like a table of two columns, in which each row picks its own separator.
        _ => (Columns::PAIR, SEPARATORS.into()),
    }
}

/// A header that lacks one column says more than the title above it. The search ends at a pair,
/// since below one, a word such as `guess` may just be a code.
fn refuse_half_headers(game: &Game, names: &ColumnNames, lines: &[Line]) -> Result<()> {
    for &line in lines {
        let is_pair = pairs::is_pair(game, line);
        for row in Row::readings(line) {
            // `guess,truth` may be a case, so it is not blamed here for lacking a column. On the
            // first line, `could_be_header` has the user say which it is. A pair is blamed only
            // if `--columns` requires a header, or if its row goes on in the next line.
            if !is_pair || !names.are_usual() || row.has_line_break() {
                names
                    .refuse_half_header(&row)
                    .map_err(|fault| shown_row::with_cells(fault, &row))
                    .context(line.number)?;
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
    columns: Columns,
    separators: &[Separator],
    header_line: LineNumber,
) -> Result<()> {
    for &line in title {
        let fits_the_header = separators
            .iter()
            .any(|&separator| fits(game, columns, separator, line));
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

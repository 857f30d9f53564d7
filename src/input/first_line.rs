//! The first line with a word on it, which sets the layout: a count, a pair, a header,
//! or a title above a header.

use anyhow::{Context, Result, bail};

use super::columns::ColumnNames;
use super::header;
use super::judge::Judge;
use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::lost_rows::LostRows;
use super::pairs;
use super::row::Row;
use super::words::{Words, text};
use crate::game::{Game, Pair};
use crate::message::{excerpt, quote};

const MAX_TITLE_LINES: usize = 20;
const HINT: &str = "start with the number of cases, a pair, \
    or a header that names the columns solution and guess (see --columns)";

pub struct Start {
    pub layout: Layout,
    /// The lines before this one are the count, or the header and its title.
    pub cases_from: LineNumber,
}

pub fn choose_layout(
    game: &Game,
    names: &ColumnNames,
    first: Line,
    lost_rows: &mut LostRows,
) -> Result<Start> {
    let fault = match without_header(game, names, first) {
        Ok(start) => return Ok(start),
        Err(fault) => fault.context(first.number),
    };
    let lines = lines_to_search(game, names, first);
    if let Some(start) = after_header(game, names, &lines, lost_rows)? {
        return Ok(start);
    }
    // A header that lacks one column says more than the title above it.
    for line in lines {
        for row in Row::readings(line) {
            names.refuse_half_header(&row).context(line.number)?;
        }
    }
    Err(fault)
}

fn without_header(game: &Game, names: &ColumnNames, first: Line) -> Result<Start> {
    if let ColumnNames::Given { solution, guess } = names {
        // Another encoding is the likelier cause.
        text(first.bytes)?;
        bail!(
            "expected a table's header that names the columns {} and {} (see --columns)",
            quote(solution),
            quote(guess)
        );
    }
    if let Some(count) = read_count(game, first)? {
        return Ok(Start {
            layout: Layout::Judge(Judge::new(count, first.number)),
            cases_from: first.number.next(),
        });
    }
    if let Err(fault) = pairs::read_line(first, &mut Pair::new(game)) {
        bail!("{fault}; {HINT}");
    }
    Ok(Start {
        layout: Layout::Pairs,
        cases_from: first.number,
    })
}

fn read_count(game: &Game, line: Line) -> Result<Option<u64>> {
    let digits = match Words::of(line.bytes)? {
        Words::One(word) if word.iter().all(u8::is_ascii_digit) => text(word)?,
        _ => return Ok(None),
    };
    let shown = excerpt(digits);
    let is_code = game.is_code(digits.as_bytes());
    match digits.parse() {
        Ok(_) if is_code => bail!(
            "\"{shown}\" could be a count or a code; \
             put each pair on one line, or write the count as 0{shown}"
        ),
        Ok(count) => Ok(Some(count)),
        Err(_) if is_code => Ok(None),
        Err(_) => bail!(
            "\"{shown}\" is too large for a count (at most {}); {HINT}",
            u64::MAX
        ),
    }
}

/// Only lines that have arrived, so that a coprocess hears of a bad one at once,
/// and none after a pair, so that no pair is skipped as a title.
fn lines_to_search<'a>(game: &Game, names: &ColumnNames, first: Line<'a>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for line in first.onward().take(MAX_TITLE_LINES + 1) {
        if pairs::is_pair(game, line) {
            // With `--columns`, a header is one even where it looks like a pair.
            if !names.are_usual() {
                lines.push(line);
            }
            break;
        }
        lines.push(line);
    }
    lines
}

/// The first header in these lines makes all above it a title.
fn after_header(
    game: &Game,
    names: &ColumnNames,
    lines: &[Line],
    lost_rows: &mut LostRows,
) -> Result<Option<Start>> {
    for (title_length, &line) in lines.iter().enumerate() {
        let Some(header) = header::read(line, names).context(line.number)? else {
            continue;
        };
        for &title in &lines[..title_length] {
            if matches!(&header.layout, Layout::Table(table) if table.fits(game, title)) {
                bail!(
                    "{}: a row above the header on {}; put the header first",
                    title.number,
                    line.number
                );
            }
            lost_rows.check_title(title);
        }
        if let Layout::Table(table) = &header.layout {
            table.check_for_lost_rows(lost_rows);
        }
        return Ok(Some(Start {
            layout: header.layout,
            cases_from: header.last_line.next(),
        }));
    }
    Ok(None)
}

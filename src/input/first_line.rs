//! The first line with a word on it, which sets the layout: a count, a pair, a header,
//! or a title above a header.

use anyhow::{Context, Error, Result, anyhow, bail};

use super::header::{self, Header};
use super::judge::Judge;
use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::pairs;
use super::table::{ColumnNames, Row, Warnings, check_title};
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
    warnings: &mut Warnings,
) -> Result<Start> {
    let fault = match names {
        ColumnNames::Usual => match count_or_pair(game, first) {
            Ok(start) => return Ok(start),
            Err(fault) => fault,
        },
        ColumnNames::Given { solution, guess } => not_the_header(first, solution, guess),
    };

    let lines = lines_to_search(game, names, first);
    for (title_length, &line) in lines.iter().enumerate() {
        if let Some(header) = header::read(game, names, line).context(line.number)? {
            refuse_or_warn_of_skipped_rows(game, &lines[..title_length], &header, warnings)?;
            return Ok(Start {
                layout: header.layout,
                cases_from: header.last_line.next(),
            });
        }
    }
    // A header that lacks one column says more than the title above it.
    for line in lines {
        for row in Row::readings(line) {
            names.refuse_half_header(&row).context(line.number)?;
        }
    }
    Err(fault.context(first.number))
}

fn count_or_pair(game: &Game, first: Line) -> Result<Start> {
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

fn not_the_header(line: Line, solution: &str, guess: &str) -> Error {
    match text(line.bytes) {
        Err(not_utf8) => not_utf8.into(),
        Ok(_) => anyhow!(
            "expected a table's header that names the columns {} and {} (see --columns)",
            quote(solution),
            quote(guess)
        ),
    }
}

/// Only lines that have arrived, so that a coprocess hears of a bad one at once. That is one
/// block: 64 KiB of a file, and less of a slow pipe.
/// The search stops at the first pair, so that no pair is skipped as a title.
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

/// The title and the header are about to be skipped, so neither should hold a row.
fn refuse_or_warn_of_skipped_rows(
    game: &Game,
    title: &[Line],
    header: &Header,
    warnings: &mut Warnings,
) -> Result<()> {
    for &line in title {
        if matches!(&header.layout, Layout::Table(table) if table.fits(game, line)) {
            bail!(
                "{}: a row above the header on {}; put the header first",
                line.number,
                header.first_line
            );
        }
        check_title(game, line, warnings);
    }
    if let Layout::Table(table) = &header.layout {
        table.check_for_lost_rows(game, warnings);
    }
    Ok(())
}

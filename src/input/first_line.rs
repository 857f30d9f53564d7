//! The first line with a word on it, which sets the layout: a count, a pair, a header,
//! or a title above a header.

use anyhow::{Context, Result, bail};

use super::columns::code_columns;
use super::judge::Judge;
use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::pairs;
use super::row::{Row, SEPARATORS};
use super::table::{Spacing, Table};
use super::words::{Words, text};
use crate::game::{Game, Pair};
use crate::message::excerpt;

const MAX_TITLE_LINES: usize = 20;
const HINT: &str =
    "start with the number of cases, a pair, or a header that names the columns solution and guess";

pub struct Start {
    pub layout: Layout,
    /// The lines before this one are the count, or the header and its title.
    pub cases_from: LineNumber,
}

pub fn choose_layout(game: &Game, first: Line) -> Result<Start> {
    let fault = match count_or_pair(game, first) {
        Ok(start) => return Ok(start),
        Err(fault) => fault.context(first.number),
    };
    find_header(game, first)?.ok_or(fault)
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

/// Looks only at the lines that have arrived, so that a coprocess hears of a bad one at once.
/// Neither a pair nor a row that fits the header is ever skipped as a title.
fn find_header(game: &Game, first: Line) -> Result<Option<Start>> {
    for line in first.onward().take(MAX_TITLE_LINES + 1) {
        if pairs::is_pair(game, line) {
            break;
        }
        let Some(start) = read_header(line).context(line.number)? else {
            continue;
        };
        if let Layout::Table(table) = &start.layout {
            let header = line.number;
            let mut title = first.onward().take_while(|above| above.number < header);
            if let Some(Line { number, .. }) = title.find(|&above| table.fits(game, above)) {
                bail!("{number}: a row above the header on {header}; put the header first");
            }
        }
        return Ok(Some(start));
    }
    Ok(None)
}

fn read_header(line: Line) -> Result<Option<Start>> {
    let plain = Words::Two(b"solution", b"guess");
    if Words::of(line.bytes).is_ok_and(|words| words.matches(plain)) {
        return Ok(Some(Start {
            layout: under_plain_header(line)?,
            cases_from: line.number.next(),
        }));
    }
    for separator in SEPARATORS {
        let Some(header) = Row::look_ahead(separator, line) else {
            continue;
        };
        if let Some(columns) = code_columns(&header)? {
            return Ok(Some(Start {
                cases_from: header.last_line().next(),
                layout: Layout::Table(Table::new(header, columns, Spacing::Strict)),
            }));
        }
    }
    Ok(None)
}

/// Only an unnamed first column, as pandas and R write it, makes `solution guess` a table's header.
fn under_plain_header(line: Line) -> Result<Layout> {
    for separator in SEPARATORS {
        let header = Row::new(separator, line);
        if header.is_open() || header.is_broken() {
            continue;
        }
        if let Some(columns) = code_columns(&header)?.filter(|columns| columns.solution > 0) {
            return Ok(Layout::Table(Table::new(header, columns, Spacing::Loose)));
        }
    }
    Ok(Layout::Pairs)
}

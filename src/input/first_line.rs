//! The first line, which sets the layout: a header or its title, or else a count or a pair.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::judge::Judge;
use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::table::{
    ColumnNames, SEPARATORS, is_cell_separator, is_usual_name, open_cell, shown_row,
};
use super::words::{Words, has_word, text};
use super::{pairs, title};
use crate::game::{Game, Pair, is_separator};
use crate::message::{excerpt, quote};

const HINT: &str = "start with the number of cases, a pair on one line, \
    or a header that names the columns solution and guess (see --columns)";

pub struct Start {
    pub layout: Layout,
    /// The lines before this one are the count, or the header and its title.
    pub cases_from: LineNumber,
}

/// A line with no word is skipped, unless it leaves a cell open, as `,"` does.
///
/// Cold, as it runs only at the top of the input. Inlined in the reading loop, it would make
/// `--check` about 5% slower.
#[cold]
pub fn sets_the_layout(line: Line) -> bool {
    has_word(line.bytes) || open_cell::find(&[line], &SEPARATORS).is_some()
}

/// Cold, so that it too stays out of the reading loop.
#[cold]
pub fn choose_layout(game: &Game, names: &ColumnNames, first: Line) -> Result<Start> {
    // With `--columns`, the input must be a table.
    let count = count(game, first).filter(|_| names.are_usual());
    let is_pair = names.are_usual() && pairs::is_pair(game, first);
    // What reads as a count or a pair is no title, but may start a header: `Round,"Total` does.
    let header_starts = if count.is_some() || is_pair {
        vec![first]
    } else {
        title::lines_to_search(first)
    };
    if let Some(header) = title::find_header(game, names, &header_starts)? {
        return Ok(Start {
            layout: header.layout,
            cases_from: header.last_line.next(),
        });
    }
    if let Some(count) = count {
        return Ok(Start {
            layout: Layout::Judge(Judge::new(count, first.number)),
            cases_from: first.number.next(),
        });
    }
    // A line with no word is here only for its open cell, and no header was found to explain it.
    if !has_word(first.bytes) {
        open_cell::refuse(&[first], &SEPARATORS)?;
    }
    require_pair(game, names, first, &header_starts).context(first.number)?;
    Ok(Start {
        layout: Layout::Pairs,
        cases_from: first.number,
    })
}

fn count(game: &Game, line: Line) -> Option<u64> {
    let digits = lone_digits(line).filter(|digits| !game.is_code(digits.as_bytes()))?;
    digits.parse().ok()
}

fn lone_digits(line: Line<'_>) -> Option<&str> {
    match Words::of(line.bytes) {
        Ok(Words::One(word)) if word.iter().all(u8::is_ascii_digit) => text(word).ok(),
        _ => None,
    }
}

/// A pair is the last thing that a first line can be, so the faults here speak of the others too.
fn require_pair(game: &Game, names: &ColumnNames, first: Line, searched: &[Line]) -> Result<()> {
    let line = text(first.bytes)?;
    if let ColumnNames::Given { solution, guess } = names {
        let fault = anyhow!(
            "expected a table's header that names the columns {} and {} (see --columns)",
            quote(solution.as_typed()),
            quote(guess.as_typed())
        );
        return Err(shown_row::with_fullest_row(fault, searched));
    }
    if let Some(digits) = lone_digits(first) {
        let shown = excerpt(digits);
        ensure!(
            digits.parse::<u64>().is_err(),
            "\"{shown}\" could be a count or a code; \
             put each pair on one line, or write the count as 0{shown}"
        );
        ensure!(
            game.is_code(digits.as_bytes()),
            "\"{shown}\" is too large for a count (at most {}); {HINT}",
            u64::MAX
        );
    }
    if let Err(fault) = pairs::read_line(first, &mut Pair::new(game)) {
        bail!("{fault}; {HINT}");
    }
    ensure!(
        !could_be_header(line),
        "could be a header or a pair; if it is a header, use --columns SOLUTION,GUESS; \
         if a pair, put the line solution,guess above it"
    );
    Ok(())
}

/// In Wordle, `guess,truth` is two valid codes. So is `crane guess`, but no table is spaced so.
fn could_be_header(pair: &str) -> bool {
    let has_two_cells = pair
        .trim_matches(is_separator)
        .bytes()
        .any(is_cell_separator);
    has_two_cells && pair.split(is_separator).any(is_usual_name)
}

//! The first line with a word on it, which sets the layout: a count, a pair, a header,
//! or a title above a header.

use anyhow::{Context, Result, bail};

use super::layout::{Count, Layout};
use super::lines::{Line, LineNumber};
use super::table::{Place, Table, content};
use super::words::{Words, text};
use crate::game::{Game, Pair};
use crate::message::excerpt;

const MAX_TITLE_LINES: usize = 20;
const SOLUTION_ALIASES: [&str; 5] = ["secret", "answer", "target", "original", "code"];
const HINT: &str =
    "start with the number of cases, a pair, or a header that names the columns solution and guess";

pub fn choose_layout(game: &Game, first: Line) -> Result<Layout> {
    let layout = count_or_pair(game, first).context(first.number);
    layout.or_else(|fault| find_header(game, first)?.ok_or(fault))
}

fn count_or_pair(game: &Game, first: Line) -> Result<Layout> {
    let digits = match Words::of(first.bytes)? {
        Words::One(word) if word.iter().all(u8::is_ascii_digit) => text(word)?,
        _ => "",
    };
    let (line, shown, most) = (first.number, excerpt(digits), u64::MAX);
    match (digits.parse(), game.is_code(digits.as_bytes())) {
        (Ok(total), false) => {
            let left = total;
            let judge = Layout::Judge(Count { total, left, line });
            Ok(Layout::Preamble(line, judge.into()))
        }
        (Ok(_), true) => bail!(
            "\"{shown}\" could be a count or a code; \
             put each pair on one line, or write the count as 0{shown}"
        ),
        (Err(_), false) if !digits.is_empty() => {
            bail!("\"{shown}\" is too large for a count (at most {most}); {HINT}")
        }
        (Err(_), _) => match Layout::Pairs.read_words(first, &mut Pair::new(game)) {
            Ok(_) => Ok(Layout::Pairs),
            Err(fault) => bail!("{fault}; {HINT}"),
        },
    }
}

/// Looks only at the lines that have arrived, so that a coprocess hears of a bad one at once.
/// Neither a pair nor a row that fits the header is ever skipped as a title.
fn find_header(game: &Game, first: Line) -> Result<Option<Layout>> {
    let is_case =
        |mut layout: Layout, line| matches!(layout.read_line(line, &mut Pair::new(game)), Ok(true));
    for line in first.onward().take(MAX_TITLE_LINES + 1) {
        if is_case(Layout::Pairs, line) {
            break;
        } else if let Some((layout, last)) = read_header(line)? {
            let header = line.number;
            let mut title = first.onward().take_while(|row| row.number < header);
            if let Some(Line { number, .. }) = title.find(|&row| is_case(layout.clone(), row)) {
                bail!("{number}: a row above the header on {header}; put the header first");
            }
            return Ok(Some(Layout::Preamble(last, layout.into())));
        }
    }
    Ok(None)
}

/// If a header starts on this line, its layout and its last line.
fn read_header(first: Line) -> Result<Option<(Layout, LineNumber)>> {
    let plain = Words::Two(b"solution", b"guess");
    let is_plain = Words::of(first.bytes).is_ok_and(|words| words.matches(plain));
    for separator in *b",;\t" {
        let mut table = Table::default();
        (table.separator, table.allows_loose_pairs) = (separator, is_plain);
        let mut lines = first.onward().take(if is_plain { 1 } else { usize::MAX });
        let last = lines.find(|&line| table.push(line));
        let Some(last) = last.filter(|_| table.place != Place::Broken) else {
            continue;
        };
        // Only an unnamed first column, as pandas and R write it, makes a plain header a table's.
        let found = code_columns(&table).context(first.number)?;
        if let Some(found) = found.filter(|&[solution, _]| !is_plain || solution > 0) {
            (table.columns, table.code_columns) = (table.cells().count(), found);
            return Ok(Some((Layout::Table(table), last.number)));
        }
    }
    Ok(is_plain.then_some((Layout::Pairs, first.number)))
}

/// The solution's column and the guess's, if the table's row names both.
fn code_columns(table: &Table) -> Result<Option<[usize; 2]>> {
    let named = |names: &[&str]| -> Vec<(usize, &str)> {
        let is_named = |cell: &str| names.iter().any(|name| cell.eq_ignore_ascii_case(name));
        let cells = table.cells().map(|cell| content(cell).unwrap_or_default());
        let found = cells.enumerate().filter(|(_, cell)| is_named(cell));
        found.take(2).collect()
    };
    let (mut solutions, guesses) = (named(&["solution"]), named(&["guess"]));
    if solutions.is_empty() {
        solutions = named(&SOLUTION_ALIASES);
    }
    let (role, one, other) = match (&solutions[..], &guesses[..]) {
        ([], _) | (_, []) => return Ok(None),
        ([(solution, _)], [(guess, _)]) => return Ok(Some([*solution, *guess])),
        ([(_, one), (_, other), ..], _) => ("solution", one, other),
        (_, [(_, one), (_, other), ..]) => ("guess", one, other),
    };
    bail!("both {one:?} and {other:?} could be the {role}; name only one of them {role}")
}

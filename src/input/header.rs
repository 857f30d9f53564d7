//! A header: which columns it names, and so which layout it starts.

use anyhow::{Context, Result, bail};

use super::layout::Layout;
use super::lines::{Line, LineNumber};
use super::table::{Place, Row, Table, content};
use super::words::Words;

const SOLUTION_ALIASES: [&str; 5] = ["secret", "answer", "target", "original", "code"];

/// If a header starts on this line, its layout and its last line.
pub fn read(first: Line) -> Result<Option<(Layout, LineNumber)>> {
    let plain = Words::Two(b"solution", b"guess");
    let is_plain = Words::of(first.bytes).is_ok_and(|words| words.matches(plain));
    for separator in *b",;\t" {
        let mut row = Row {
            separator,
            ..Row::default()
        };
        let mut lines = first.onward().take(if is_plain { 1 } else { usize::MAX });
        let last = lines.find(|&line| row.push(line));
        let Some(last) = last.filter(|_| row.place != Place::Broken) else {
            continue;
        };
        match code_columns(&row).context(first.number)? {
            // Only an unnamed first column, as pandas and R write it, makes a plain header a table's.
            Some(code_columns) if !is_plain || code_columns[0] > 0 => {
                let table = Table {
                    columns: row.cells().count(),
                    row,
                    code_columns,
                    allows_loose_pairs: is_plain,
                };
                return Ok(Some((Layout::Table(table), last.number)));
            }
            _ => {}
        }
    }
    Ok(is_plain.then_some((Layout::pairs(), first.number)))
}

/// The solution's column and the guess's, if the row names both.
fn code_columns(row: &Row) -> Result<Option<[usize; 2]>> {
    let named = |names: &[&str]| -> Vec<(usize, &str)> {
        let is_named = |cell: &str| names.iter().any(|name| cell.eq_ignore_ascii_case(name));
        let cells = row.cells().map(|cell| content(cell).unwrap_or_default());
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

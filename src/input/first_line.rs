//! The first line with a word on it, which sets the layout.

use anyhow::{Context, Error, Result, anyhow, bail};

use super::layout::{Judge, Layout, not_a_pair, read_pair};
use super::lines::{Line, LineNumber, Lines};
use super::words::{Words, has_word};
use crate::game::Game;
use crate::message::{excerpt, quote};

/// Consumes the lines before the first case, or a bad first line. `None` if the block has no word.
pub fn choose_layout(game: &Game, lines: &mut Lines) -> Result<Option<Layout>> {
    let Some(first) = lines.unread().find(|line| has_word(line.bytes)) else {
        lines.consume_through(LineNumber::MAX);
        return Ok(None);
    };
    let number = first.number;
    let start = start_at(game, first).with_context(|| format!("line {number}"));
    lines.consume_through(start.as_ref().map_or(number, |start| start.lines_before));
    Ok(Some(start?.layout))
}

struct Start {
    layout: Layout,
    /// How many lines of the input come before its first case.
    lines_before: LineNumber,
}

fn start_at(game: &Game, line: Line) -> Result<Start> {
    let (layout, lines_before) = match Words::of(line.bytes)? {
        Words::One(word) if word.iter().all(u8::is_ascii_digit) => {
            let judge = Judge::new(line.number, count(game, line, word)?);
            (Layout::Judge(judge), line.number)
        }
        words if words.matches(Words::Two(b"solution", b"guess")) => (Layout::Pairs, line.number),
        words => {
            read_pair(game, line, words, &mut game.blank_pair()).map_err(with_hint)?;
            (Layout::Pairs, line.number - 1)
        }
    };
    Ok(Start {
        layout,
        lines_before,
    })
}

fn count(game: &Game, line: Line, word: &[u8]) -> Result<u64> {
    let digits = std::str::from_utf8(word)?;
    match (digits.parse(), game.is_code(word)) {
        (Ok(count), false) => Ok(count),
        (Ok(_), true) => bail!(
            "{} could be a count or a code; put each pair on one line, or write the count as 0{}",
            quote(digits),
            excerpt(digits)
        ),
        (Err(_), false) => Err(with_hint(anyhow!(
            "{} is too large for a count (at most {})",
            quote(digits),
            u64::MAX
        ))),
        (Err(_), true) => Err(with_hint(not_a_pair(line, Words::One(word)))),
    }
}

fn with_hint(fault: Error) -> Error {
    anyhow!(
        "{fault}; start with the number of cases, a pair, or the header solution,guess \
         (no title above it, no other columns or order)"
    )
}

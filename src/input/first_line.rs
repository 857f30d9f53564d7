//! The first line with a word on it, which sets the layout: a count, a pair, a header,
//! or a title above a header.

use anyhow::{Context, Result, bail};

use super::header;
use super::layout::{Layout, Plain};
use super::lines::{Line, LineNumber};
use super::words::{Words, text};
use crate::game::{Game, Pair};
use crate::message::excerpt;

const MAX_TITLE_LINES: usize = 20;
const HINT: &str =
    "start with the number of cases, a pair, or a header that names the columns solution and guess";

/// A layout, and the number of the last line before its cases.
type Start = (Layout, LineNumber);

pub fn choose_layout(game: &Game, first: Line) -> Result<Start> {
    let start = count_or_pair(game, first).context(first.number);
    start.or_else(|fault| find_header(game, first)?.ok_or(fault))
}

fn count_or_pair(game: &Game, line: Line) -> Result<Start> {
    let mut plain = Plain::default();
    let digits = match Words::of(line.bytes)? {
        Words::One(word) if word.iter().all(u8::is_ascii_digit) => text(word)?,
        _ => "",
    };
    let (shown, most) = (excerpt(digits), u64::MAX);
    match (digits.parse(), game.is_code(digits.as_bytes())) {
        (Ok(count), false) => {
            (plain.left, plain.announced) = (Some(count), (count, line.number));
            Ok((Layout::Plain(plain), line.number))
        }
        (Ok(_), true) => bail!(
            "\"{shown}\" could be a count or a code; \
             put each pair on one line, or write the count as 0{shown}"
        ),
        (Err(_), false) if !digits.is_empty() => {
            bail!("\"{shown}\" is too large for a count (at most {most}); {HINT}")
        }
        (Err(_), _) => match plain.read_line(line, &mut Pair::new(game)) {
            Ok(_) => Ok((Layout::pairs(), LineNumber(line.number.0 - 1))),
            Err(fault) => bail!("{fault}; {HINT}"),
        },
    }
}

/// Looks only at the lines that have arrived, so that a coprocess hears of a bad one at once.
/// Neither a pair nor a row that fits the header is ever skipped as a title.
fn find_header(game: &Game, first: Line) -> Result<Option<Start>> {
    let is_case =
        |mut layout: Layout, line| matches!(layout.read_line(line, &mut Pair::new(game)), Ok(true));
    for line in first.onward().take(MAX_TITLE_LINES + 1) {
        if is_case(Layout::pairs(), line) {
            break;
        } else if let Some((layout, last)) = header::read(line)? {
            let header = line.number;
            let mut title = first.onward().take_while(|row| row.number < header);
            if let Some(Line { number, .. }) = title.find(|&row| is_case(layout.clone(), row)) {
                bail!("{number}: a row above the header on {header}; put the header first");
            }
            return Ok(Some((layout, last)));
        }
    }
    Ok(None)
}

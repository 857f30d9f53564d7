//! The pairs layout: a solution and a guess on each line.
//! No cells are counted here, so quotes are ignored, and a space parts two codes as a comma does.

use anyhow::{Error, Result, anyhow};

use super::lines::Line;
use super::words::{Words, quote_words};
use crate::game::{Game, Pair};
use crate::message::Counted;

/// How far a line has brought the pair that it was read into, in any layout.
pub enum Progress {
    PairFinished,
    NoPairYet,
}

pub fn read_line(line: Line, pair: &mut Pair) -> Result<Progress> {
    match Words::of(line.bytes)? {
        Words::None => Ok(Progress::NoPairYet),
        Words::Two(solution, guess) => {
            pair.read(solution, guess)?;
            Ok(Progress::PairFinished)
        }
        Words::One(_) => Err(not_a_pair(line, 1)),
        Words::Many(count) => Err(not_a_pair(line, count)),
    }
}

pub fn is_pair(game: &Game, line: Line) -> bool {
    match Words::of(line.bytes) {
        Ok(Words::Two(solution, guess)) => game.is_code(solution) && game.is_code(guess),
        _ => false,
    }
}

#[cold]
pub fn not_a_pair(line: Line, word_count: usize) -> Error {
    let words = Counted(word_count, "word");
    let found = quote_words(line.bytes);
    anyhow!("expected a solution and a guess, found {words}: {found}")
}

//! The `explain` format: the reason behind each of a score's marks.

use std::io::{self, Write};

use crate::game::{ColorSet, MAX_COLORS, Pair};
use crate::message::Counted;
use crate::score::{HIT_POINTS, Mark, PSEUDO_HIT_POINTS, Score};

pub fn explain(score: &Score, text: &mut Vec<u8>) {
    // Writing to a `Vec` cannot fail.
    _ = write_block(score, text);
}

/// An explanation's first line, without its end.
pub fn name_codes(pair: &Pair) -> String {
    let spell = |code| String::from_iter(pair.game().palette.spell(code));
    let (solution, guess) = pair.codes();
    format!("solution {}, guess {}", spell(solution), spell(guess))
}

fn write_block(score: &Score, out: &mut impl Write) -> io::Result<()> {
    let palette = &score.pair.game().palette;
    let (solution, guess) = score.pair.codes();
    writeln!(out, "{}", name_codes(score.pair))?;

    // The k-th pseudo-hit of a color takes that color's k-th solution slot that is no hit,
    // so each color's search goes on from where it last stopped.
    let mut searched = [0; MAX_COLORS];
    let in_solution = ColorSet::of(solution);
    let width = solution.len().ilog10() as usize + 1;
    for (at, symbol) in palette.spell(guess).enumerate() {
        write!(out, "  slot {:width$}  {symbol}  ", at + 1)?;
        let color = guess[at];
        match score.marks[at] {
            Mark::Hit => writeln!(out, "hit         +{HIT_POINTS}")?,
            Mark::PseudoHit => {
                let is_free = |&other: &usize| solution[other] == color && guess[other] != color;
                let free = (searched[color.index()]..solution.len()).find(is_free);
                let slot = 1 + free.expect("every pseudo-hit has an unmatched slot");
                searched[color.index()] = slot;
                write!(out, "pseudo-hit  +{PSEUDO_HIT_POINTS}  ")?;
                writeln!(out, "the solution has {symbol} in slot {slot}")?;
            }
            Mark::Miss if in_solution.contains(color) => {
                write!(out, "miss            ")?;
                writeln!(out, "every {symbol} in the solution is already matched")?;
            }
            Mark::Miss => writeln!(out, "miss            the solution has no {symbol}")?,
        }
    }
    let hits = Counted(score.hits, "hit");
    let pseudo_hits = Counted(score.pseudo_hits, "pseudo-hit");
    let points = Counted(score.points(), "point");
    writeln!(out, "{hits}, {pseudo_hits}: {points}")
}

//! The `explain` format: the reason behind each of a score's marks.

use std::io::{self, Write};

use crate::message::Counted;
use crate::score::{Mark, Score};

/// Leaves the last line without its end.
pub fn explain(score: &Score, out: &mut impl Write) -> io::Result<()> {
    let (palette, (solution, guess)) = (&score.pair.game.palette, score.pair.codes());
    let [secret, guessed] = [solution, guess].map(|code| String::from_iter(palette.spell(code)));
    writeln!(out, "solution {secret}, guess {guessed}")?;

    // The k-th pseudo-hit of a color takes that color's k-th solution slot that is no hit,
    // so each color's search goes on from where it last stopped.
    let (mut searched, mut in_solution) = ([0; 256], [false; 256]);
    solution
        .iter()
        .for_each(|color| in_solution[color.index()] = true);
    let width = solution.len().ilog10() as usize + 1;

    for (at, symbol) in guessed.chars().enumerate() {
        write!(out, "  slot {:width$}  {symbol}  ", at + 1)?;
        let color = guess[at];
        match score.marks[at] {
            Mark::Hit => writeln!(out, "hit         +2"),
            Mark::PseudoHit => {
                let slot = 1
                    + (searched[color.index()]..solution.len())
                        .find(|&other| solution[other] == color && guess[other] != color)
                        .expect("the scorer gives a pseudo-hit only for an unmatched slot");
                searched[color.index()] = slot;
                writeln!(
                    out,
                    "pseudo-hit  +1  the solution has {symbol} in slot {slot}"
                )
            }
            Mark::Miss if in_solution[color.index()] => {
                writeln!(
                    out,
                    "miss            every {symbol} in the solution is already matched"
                )
            }
            Mark::Miss => writeln!(out, "miss            the solution has no {symbol}"),
        }?;
    }
    let (hits, points) = (Counted(score.hits, "hit"), Counted(score.points(), "point"));
    let pseudo_hits = Counted(score.pseudo_hits, "pseudo-hit");
    write!(out, "{hits}, {pseudo_hits}: {points}")
}

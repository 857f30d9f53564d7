//! The `explain` format: the reason behind each of a score's marks.

use std::array;
use std::fmt::{self, Display, Write};
use std::iter::zip;

use crate::game::palette::{MAX_COLORS, Palette};
use crate::game::{Code, Pair};
use crate::message::Counted;
use crate::score::{Mark, Score};

pub struct Explanation<'a> {
    pub palette: &'a Palette,
    pub pair: &'a Pair,
    pub score: &'a Score<'a>,
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (solution, guess) = (self.pair.solution.colors(), self.pair.guess.colors());
        let score = self.score;
        self.write_code(f, "solution ", &self.pair.solution)?;
        self.write_code(f, ", guess ", &self.pair.guess)?;
        writeln!(f)?;

        let mut in_solution = [false; MAX_COLORS];
        for color in solution {
            in_solution[color.index()] = true;
        }
        // The k-th pseudo-hit of a color takes that color's k-th solution slot that is no
        // hit, so each color's search goes on from where it last stopped.
        let mut unsearched =
            array::from_fn::<_, MAX_COLORS, _>(|_| zip(solution, score.marks).zip(1..));
        let width = solution.len().ilog10() as usize + 1;

        for (slot, (&color, mark)) in zip(1.., zip(guess, score.marks)) {
            let symbol = char::from(self.palette.symbol(color));
            write!(f, "  slot {slot:width$}  {symbol}  ")?;
            match mark {
                Mark::Hit => writeln!(f, "hit         +2"),
                Mark::PseudoHit => {
                    let (_, taken) = unsearched[color.index()]
                        .find(|&((&actual, &mark), _)| actual == color && mark != Mark::Hit)
                        .expect("the scorer gives a pseudo-hit only for an unmatched slot");
                    writeln!(
                        f,
                        "pseudo-hit  +1  the solution has {symbol} in slot {taken}"
                    )
                }
                Mark::Miss if in_solution[color.index()] => {
                    writeln!(
                        f,
                        "miss            every {symbol} in the solution is already matched"
                    )
                }
                Mark::Miss => writeln!(f, "miss            the solution has no {symbol}"),
            }?;
        }
        write!(
            f,
            "{}, {}: {}",
            Counted(score.hits, "hit"),
            Counted(score.pseudo_hits, "pseudo-hit"),
            Counted(score.points(), "point")
        )
    }
}

impl Explanation<'_> {
    fn write_code(&self, f: &mut fmt::Formatter, label: &str, code: &Code) -> fmt::Result {
        f.write_str(label)?;
        code.symbols(self.palette)
            .try_for_each(|symbol| f.write_char(symbol.into()))
    }
}

//! The common mistakes in the rule, and what a program that makes one answers.

use std::iter::{repeat_n, zip};

use super::shape::Shape;
use crate::game::{ColorSet, Game, Pair};
use crate::output::Style;
use crate::score::{Mark, Score, Scorer};

#[derive(Clone, Copy)]
pub enum Mistake {
    Anywhere,
    CodesSwapped,
    HitsAndPseudoHitsExchanged,
    Twice,
    Sorted,
}

impl Mistake {
    /// Those that such answers can show, the likeliest first.
    pub fn shown_by(shape: Shape) -> &'static [Self] {
        match shape {
            // Neither a swap nor sorting changes a count.
            Shape::OneNumber | Shape::TwoNumbers => &[
                Self::Anywhere,
                Self::HitsAndPseudoHitsExchanged,
                Self::Twice,
            ],
            // A slot has room for only one mark.
            Shape::Marks { .. } => &[
                Self::Anywhere,
                Self::CodesSwapped,
                Self::HitsAndPseudoHitsExchanged,
                Self::Sorted,
            ],
        }
    }

    pub fn cause_and_remedy(self) -> &'static str {
        match self {
            Self::Anywhere => {
                "every answer is what you get if a color found anywhere in the solution is a pseudo-hit.\n\
                 Set the hits aside first, then match each solution slot at most once."
            }
            Self::CodesSwapped => {
                "every answer would be right with the solution and the guess swapped.\n\
                 Read the solution first, and give one mark for each slot of the guess."
            }
            Self::HitsAndPseudoHitsExchanged => {
                "every answer would be right with hits and pseudo-hits exchanged.\n\
                 A hit is the right color in the right slot: it is worth 2, and comes first in counts and --marks."
            }
            Self::Twice => {
                "every answer is what you get if each hit is counted twice, once as a pseudo-hit.\n\
                 Leave the hits out when you count the pseudo-hits, or subtract them afterwards."
            }
            Self::Sorted => {
                "every answer has the right marks, but sorted, as Mastermind's pegs are.\n\
                 Put each mark in its guess slot. \
                 Or, to check pegs, print their two counts, and use -f counts in place of --marks."
            }
        }
    }
}

/// Answers as a program with one mistake would, starting from the right rule's score.
pub struct Mimic<'a> {
    style: Style,
    scorer: Scorer,
    swapped: Pair<'a>,
    marks: Vec<Mark>,
    answer: Vec<u8>,
}

impl<'a> Mimic<'a> {
    pub fn new(game: &'a Game, style: Style) -> Self {
        Self {
            style,
            scorer: Scorer::new(game),
            swapped: Pair::new(game),
            marks: Vec::new(),
            answer: Vec::new(),
        }
    }

    pub fn answer(&mut self, mistake: Mistake, right: &Score) -> &[u8] {
        let pair = right.pair;
        let mistaken = match mistake {
            Mistake::Anywhere => tally(pair, marks_found_anywhere(right), &mut self.marks),
            Mistake::CodesSwapped => {
                self.swapped.copy_swapped(pair);
                self.scorer.score(&self.swapped)
            }
            Mistake::HitsAndPseudoHitsExchanged => {
                tally(pair, right.marks.iter().map(exchanged), &mut self.marks)
            }
            Mistake::Twice => Score {
                pseudo_hits: right.pseudo_hits + right.hits,
                ..*right
            },
            Mistake::Sorted => tally(pair, marks_as_pegs(right), &mut self.marks),
        };
        self.answer.clear();
        self.style.append(&mistaken, &mut self.answer);
        &self.answer
    }
}

/// The score that these marks add up to. They are kept in `buffer`.
fn tally<'a>(
    pair: &'a Pair,
    marks: impl Iterator<Item = Mark>,
    buffer: &'a mut Vec<Mark>,
) -> Score<'a> {
    buffer.clear();
    buffer.extend(marks);
    let count = |wanted| buffer.iter().filter(|&&mark| mark == wanted).count();
    Score {
        pair,
        hits: count(Mark::Hit),
        pseudo_hits: count(Mark::PseudoHit),
        marks: buffer,
    }
}

fn marks_found_anywhere(right: &Score) -> impl Iterator<Item = Mark> {
    let (solution, guess) = right.pair.codes();
    let in_solution = ColorSet::of(solution);
    zip(right.marks, guess).map(move |(&mark, &color)| match mark {
        Mark::Miss if in_solution.contains(color) => Mark::PseudoHit,
        _ => mark,
    })
}

fn marks_as_pegs(right: &Score) -> impl Iterator<Item = Mark> {
    let misses = right.marks.len() - right.hits - right.pseudo_hits;
    repeat_n(Mark::Hit, right.hits)
        .chain(repeat_n(Mark::PseudoHit, right.pseudo_hits))
        .chain(repeat_n(Mark::Miss, misses))
}

fn exchanged(mark: &Mark) -> Mark {
    match mark {
        Mark::Hit => Mark::PseudoHit,
        Mark::PseudoHit => Mark::Hit,
        Mark::Miss => Mark::Miss,
    }
}

//! The scoring rule. Every result in every format comes from `Scorer::score`.

use std::iter::zip;

use crate::game::{Game, Pair};

// The help, one remedy in `check/mistake.rs` and the README also state these, in prose.
pub const HIT_POINTS: usize = 2;
pub const PSEUDO_HIT_POINTS: usize = 1;

/// What one slot of a guess earns, in the order in which `--marks` gives their symbols.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Hit,
    PseudoHit,
    Miss,
}

pub struct Score<'a> {
    pub pair: &'a Pair<'a>,
    pub hits: usize,
    pub pseudo_hits: usize,
    pub marks: &'a [Mark],
}

impl Score<'_> {
    pub fn points(&self) -> usize {
        HIT_POINTS * self.hits + PSEUDO_HIT_POINTS * self.pseudo_hits
    }
}

/// The rule's working space, kept from one pair to the next.
pub struct Scorer {
    /// The frequency array, with one counter per color (four in the default game):
    /// how many solution slots of that color are not matched yet. All zero between pairs.
    unmatched: Box<[usize]>,
    marks: Box<[Mark]>,
}

impl Scorer {
    pub fn new(game: &Game) -> Self {
        Self {
            unmatched: vec![0; game.palette.symbols().len()].into(),
            marks: vec![Mark::Miss; game.slots].into(),
        }
    }

    /// Marks each slot of the guess, and counts the hits and the pseudo-hits. The first pass finds
    /// the hits, and counts the solution's other slots by color. The second goes from left to
    /// right, and makes a slot that is no hit a pseudo-hit if it can use up one of its color.
    #[inline(always)]
    pub fn score<'a>(&'a mut self, pair: &'a Pair) -> Score<'a> {
        let (solution, guess) = pair.codes();
        // For speed: with inlining, slices of one length let the compiler unroll the loops.
        let solution = &solution[..guess.len()];
        let (unmatched, marks) = (&mut *self.unmatched, &mut self.marks[..guess.len()]);
        let (mut hits, mut pseudo_hits) = (0, 0);

        // Hits go first, or an early pseudo-hit could take the slot that a later hit needs.
        for (actual, guessed) in zip(solution, guess) {
            hits += usize::from(actual == guessed);
            unmatched[actual.index()] += usize::from(actual != guessed);
        }

        // Counting with booleans instead of `if` keeps unpredictable branches out of the loops.
        for ((actual, guessed), mark) in zip(zip(solution, guess), &mut *marks) {
            let hit = actual == guessed;
            let left = &mut unmatched[guessed.index()];
            let pseudo_hit = !hit & (*left > 0);
            *left -= usize::from(pseudo_hit);
            pseudo_hits += usize::from(pseudo_hit);
            *mark = match (hit, pseudo_hit) {
                (true, _) => Mark::Hit,
                (_, true) => Mark::PseudoHit,
                _ => Mark::Miss,
            };
        }

        // Quicker than clearing every counter.
        for actual in solution {
            unmatched[actual.index()] = 0;
        }
        Score {
            pair,
            hits,
            pseudo_hits,
            marks,
        }
    }
}

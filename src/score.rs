//! The scoring rule. Every result in every format comes from `Scorer::score`.

use std::iter::zip;

use crate::game::{Game, Pair};

/// What one slot of a guess earns.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Hit,
    PseudoHit,
    Miss,
}

pub struct Score<'a> {
    pub hits: usize,
    pub pseudo_hits: usize,
    pub marks: &'a [Mark],
}

impl Score<'_> {
    pub fn points(&self) -> usize {
        2 * self.hits + self.pseudo_hits
    }
}

/// The rule's working space, kept from one pair to the next.
pub struct Scorer {
    /// The frequency array, with one counter per color (four in the default game):
    /// how many solution slots of that color are not matched yet.
    unmatched: Box<[usize]>,
    marks: Box<[Mark]>,
}

impl Scorer {
    pub fn new(game: &Game) -> Self {
        Self {
            unmatched: vec![0; game.palette.size()].into(),
            marks: vec![Mark::Miss; game.slots].into(),
        }
    }

    pub fn score(&mut self, pair: &Pair) -> Score<'_> {
        let Self { unmatched, marks } = self;
        let slots = zip(pair.solution.colors(), pair.guess.colors());
        let (mut hits, mut pseudo_hits) = (0, 0);

        // Hits go first, or an early pseudo-hit could take the slot that a later hit needs.
        unmatched.fill(0);
        for (actual, guessed) in slots.clone() {
            hits += usize::from(actual == guessed);
            unmatched[actual.index()] += usize::from(actual != guessed);
        }

        for ((actual, guessed), mark) in zip(slots, marks.iter_mut()) {
            *mark = if actual == guessed {
                Mark::Hit
            } else if unmatched[guessed.index()] > 0 {
                unmatched[guessed.index()] -= 1;
                pseudo_hits += 1;
                Mark::PseudoHit
            } else {
                Mark::Miss
            };
        }
        Score {
            hits,
            pseudo_hits,
            marks,
        }
    }
}

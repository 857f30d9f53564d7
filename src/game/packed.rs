//! A pair in 16 bits, for games no larger than the default one: four slots, up to four colors.

use std::array::from_fn;

use super::palette::Color;
use super::{Game, Pair};

pub const SLOTS: usize = 4;
const COLORS: usize = 4;

/// Two bits for each slot, from the solution's first in the lowest to the guess's last.
/// Like a `Code`, it holds only the game's colors.
#[derive(Clone, Copy, Default)]
pub struct PackedPair(u16);

impl PackedPair {
    pub const COUNT: usize = 1 << 16;

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn unpack_into(self, pair: &mut Pair) {
        let [solution, guess] = self.0.to_le_bytes();
        for slot in 0..SLOTS {
            pair.solution.0[slot] = Color((solution >> (2 * slot)) & 0b11);
            pair.guess.0[slot] = Color((guess >> (2 * slot)) & 0b11);
        }
    }
}

/// Too wide for a packed pair, so one test finds it among all eight symbols.
const NOT_A_COLOR: u32 = u32::MAX;

pub struct Packer {
    /// For each of a pair's eight slots, the bits that each symbol sets there.
    bits: [[u32; 256]; 2 * SLOTS],
}

impl Packer {
    /// `None` if the game is too large.
    pub fn new(game: &Game) -> Option<Self> {
        let bits = |slot: usize, symbol: usize| match game.palette.color(symbol as u8) {
            Some(Color(color)) => u32::from(color) << (2 * slot),
            None => NOT_A_COLOR,
        };
        (game.slots == SLOTS && game.palette.size() <= COLORS).then(|| Self {
            bits: from_fn(|slot| from_fn(|symbol| bits(slot, symbol))),
        })
    }

    /// `None` if one of the symbols is no color.
    pub fn pack(&self, solution: &[u8; SLOTS], guess: &[u8; SLOTS]) -> Option<PackedPair> {
        let mut bits = 0;
        for slot in 0..SLOTS {
            bits |= self.bits[slot][usize::from(solution[slot])];
            bits |= self.bits[SLOTS + slot][usize::from(guess[slot])];
        }
        bits.try_into().ok().map(PackedPair)
    }
}

//! What makes a word a code: the palette and the slot count.

mod palette;
mod ranges;
mod symbol;

use std::str::from_utf8;

use anyhow::{Error, Result, anyhow, ensure};

use crate::message::{Counted, quote, quote_character};
pub use palette::{Color, ColorSet, MAX_COLORS, Palette};
use symbol::refuse_invisible;
pub use symbol::{is_separator, typed_symbols, upper_case, without_selectors};

pub struct Game {
    pub palette: Palette,
    pub slots: usize,
}

/// Two codes, each with one of the game's colors in every slot: only this module writes to them.
/// One pair is read into again and again, so that no case allocates.
pub struct Pair<'a> {
    game: &'a Game,
    solution: Box<[Color]>,
    guess: Box<[Color]>,
}

impl<'a> Pair<'a> {
    pub fn new(game: &'a Game) -> Self {
        let blank = || vec![Color(0); game.slots].into();
        Self {
            game,
            solution: blank(),
            guess: blank(),
        }
    }

    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// The solution and the guess.
    pub fn codes(&self) -> (&[Color], &[Color]) {
        (&self.solution, &self.guess)
    }

    pub fn read(&mut self, solution: &[u8], guess: &[u8]) -> Result<()> {
        self.read_solution(solution)?;
        self.read_guess(guess)
    }

    pub fn read_solution(&mut self, word: &[u8]) -> Result<()> {
        let is_code = self.game.read(word, &mut self.solution);
        ensure!(is_code, self.game.fault("solution", word));
        Ok(())
    }

    pub fn read_guess(&mut self, word: &[u8]) -> Result<()> {
        let is_code = self.game.read(word, &mut self.guess);
        ensure!(is_code, self.game.fault("guess", word));
        Ok(())
    }

    /// Takes the other pair's guess as the solution, and its solution as the guess.
    pub fn copy_swapped(&mut self, other: &Pair) {
        self.solution.copy_from_slice(&other.guess);
        self.guess.copy_from_slice(&other.solution);
    }

    /// As `read`, but builds no error.
    #[inline(always)]
    pub fn try_read(&mut self, solution: &[u8], guess: &[u8]) -> bool {
        self.game.read(solution, &mut self.solution) && self.game.read(guess, &mut self.guess)
    }
}

impl Game {
    pub fn is_code(&self, word: &[u8]) -> bool {
        // The length comes first, so that many short words cost no more than one long one.
        word.len() >= self.slots && self.read(word, &mut vec![Color(0); self.slots])
    }

    /// False if the word is no code. One with a byte for each slot needs no decoding.
    #[inline(always)]
    fn read(&self, word: &[u8], code: &mut [Color]) -> bool {
        let palette = &self.palette;
        if word.len() == code.len() {
            return fill(code, word.iter().map(|&byte| palette.ascii_color(byte)));
        }
        let Ok(word) = from_utf8(word) else {
            return false;
        };
        fill(code, without_selectors(word).map(|c| palette.color(c)))
    }

    /// A stray character is named before a wrong length, since it is often the
    /// cause of one and may be invisible.
    #[cold]
    fn fault(&self, role: &str, word: &[u8]) -> Error {
        let Self { palette, slots } = self;
        let text = String::from_utf8_lossy(word);
        let code = format!("{role} {}", quote(&text));
        let mut numbered = without_selectors(&text).zip(1..);
        if from_utf8(word).is_err() {
            anyhow!("{code}: not UTF-8 text")
        } else if let Err(invisible) = refuse_invisible(&text) {
            anyhow!("{code}: {invisible}")
        } else if let Some((stray, slot)) = numbered.find(|&(c, _)| palette.color(c).is_none()) {
            let stray = quote_character(stray);
            let colors = String::from_iter(palette.symbols());
            anyhow!(
                "{code}: {stray} in slot {slot} is not one of the colors {colors} \
                 (one character per slot; see --colors)"
            )
        } else {
            let found = Counted(without_selectors(&text).count(), "slot");
            anyhow!("{code} has {found}, expected {slots} (see --slots)")
        }
    }
}

/// False unless there is exactly one color for each slot.
#[inline(always)]
fn fill(code: &mut [Color], mut colors: impl Iterator<Item = Option<Color>>) -> bool {
    for slot in code {
        match colors.next() {
            Some(Some(color)) => *slot = color,
            _ => return false,
        }
    }
    colors.next().is_none()
}

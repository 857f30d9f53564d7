//! What makes a word a code: the palette and the slot count.

pub mod palette;

use std::iter::zip;

use anyhow::{Error, Result, anyhow, ensure};

use crate::message::{Counted, quote, quote_character};
use palette::{Color, Palette};

pub struct Game {
    pub palette: Palette,
    pub slots: usize,
}

/// One of the game's colors for each of its slots. Only this module makes or changes one.
pub struct Code(Box<[Color]>);

impl Code {
    pub fn colors(&self) -> &[Color] {
        &self.0
    }

    /// The code as it is printed, in upper case.
    pub fn symbols(&self, palette: &Palette) -> impl Iterator<Item = u8> {
        self.0.iter().map(|&color| palette.symbol(color))
    }
}

pub struct Pair {
    pub solution: Code,
    pub guess: Code,
}

impl Game {
    /// A pair to read into again and again, so that no case allocates.
    pub fn blank_pair(&self) -> Pair {
        let blank = || Code(vec![Color(0); self.slots].into());
        Pair {
            solution: blank(),
            guess: blank(),
        }
    }

    pub fn is_code(&self, word: &[u8]) -> bool {
        self.read(word, &mut self.blank_pair().guess)
    }

    pub fn read_pair(&self, solution: &[u8], guess: &[u8], pair: &mut Pair) -> Result<()> {
        self.read_solution(solution, pair)?;
        self.read_guess(guess, pair)
    }

    pub fn read_solution(&self, word: &[u8], pair: &mut Pair) -> Result<()> {
        ensure!(
            self.read(word, &mut pair.solution),
            self.fault("solution", word)
        );
        Ok(())
    }

    pub fn read_guess(&self, word: &[u8], pair: &mut Pair) -> Result<()> {
        ensure!(self.read(word, &mut pair.guess), self.fault("guess", word));
        Ok(())
    }

    /// False if the word is no code.
    #[inline(always)]
    pub fn read(&self, word: &[u8], code: &mut Code) -> bool {
        word.len() == code.0.len()
            && zip(&mut code.0, word).all(|(slot, &symbol)| {
                self.palette
                    .color(symbol)
                    .map(|color| *slot = color)
                    .is_some()
            })
    }

    /// A stray character is named before a wrong length, since it is often the
    /// cause of one and may be invisible.
    #[cold]
    fn fault(&self, role: &str, word: &[u8]) -> Error {
        let Ok(word) = std::str::from_utf8(word) else {
            return anyhow!(
                "{role} {}: not UTF-8 text",
                quote(&String::from_utf8_lossy(word))
            );
        };
        let is_color =
            |symbol: char| symbol.is_ascii() && self.palette.color(symbol as u8).is_some();
        match word.chars().zip(1..).find(|&(symbol, _)| !is_color(symbol)) {
            Some((stray, slot)) => anyhow!(
                "{role} {}: {} in slot {slot} is not one of the colors {} (see --colors)",
                quote(word),
                quote_character(stray),
                self.palette
            ),
            None => anyhow!(
                "{role} {} has {}, expected {} (see --slots)",
                quote(word),
                Counted(word.len(), "slot"),
                self.slots
            ),
        }
    }
}

//! The colors of a game and the symbols that stand for them.

use std::ops::RangeInclusive;

use anyhow::{Error, Result, anyhow, ensure};

use super::ranges::ranges;
use super::symbol::{can_be_color, upper_case};

/// Few enough that a `Color` is one byte.
pub const MAX_COLORS: usize = 255;

/// A color, as its place in the palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(pub(super) u8);

impl Color {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The colors that a code holds.
pub struct ColorSet([bool; MAX_COLORS]);

impl ColorSet {
    pub const EMPTY: Self = Self([false; MAX_COLORS]);

    pub fn of(code: &[Color]) -> Self {
        let mut set = Self::EMPTY;
        for &color in code {
            set.insert(color);
        }
        set
    }

    /// False if the color was there already.
    pub fn insert(&mut self, color: Color) -> bool {
        let is_new = !self.contains(color);
        self.0[color.index()] = true;
        is_new
    }

    pub fn contains(&self, color: Color) -> bool {
        self.0[color.index()]
    }
}

#[derive(Clone)]
pub struct Palette {
    /// In upper case, and in the order given.
    symbols: Vec<char>,
    /// Turkish pairs `i` with `İ`, and `ı` with `I`.
    is_turkish: bool,
    /// Holds each symbol and its lower case. Rarer cases (`ς`) are found through `upper_case`.
    by_code_point: Vec<Option<Color>>,
    /// The ASCII ones again, where a lookup needs no bounds check.
    by_byte: [Option<Color>; 256],
}

impl Palette {
    pub fn parse(text: &str) -> Result<Self> {
        let ranges = ranges(text)?;
        let has = |letter| ranges.iter().any(|range| range.contains(&letter));
        let mut palette = Self {
            symbols: Vec::new(),
            is_turkish: has('İ') || has('ı'),
            by_code_point: vec![None; 128],
            by_byte: [None; 256],
        };
        let mut as_typed = Vec::new();
        for range in ranges {
            palette.add_range(range, &mut as_typed)?;
        }
        palette.by_byte[..128].copy_from_slice(&palette.by_code_point[..128]);
        Ok(palette)
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub fn spell(&self, code: &[Color]) -> impl Iterator<Item = char> + Clone {
        code.iter().map(|color| self.symbols[color.index()])
    }

    pub fn ascii_color(&self, byte: u8) -> Option<Color> {
        self.by_byte[usize::from(byte)]
    }

    #[inline(always)]
    pub fn color(&self, character: char) -> Option<Color> {
        let find = |spelling: char| *self.by_code_point.get(spelling as usize)?;
        find(character).or_else(|| find(upper_case(character, self.is_turkish)))
    }

    /// A range leaves out what cannot be a color, and its own repeats by case.
    /// `as_typed` holds each color's first spelling, for the message about any other repeat.
    fn add_range(&mut self, range: RangeInclusive<char>, as_typed: &mut Vec<char>) -> Result<()> {
        let earlier_colors = self.symbols.len();
        for character in range.filter(|&character| can_be_color(character)) {
            let symbol = upper_case(character, self.is_turkish);
            match self.color(symbol).map(Color::index) {
                None => {
                    self.add(symbol)?;
                    as_typed.push(character);
                }
                Some(place) if place < earlier_colors => {
                    return Err(repeat(as_typed[place], character));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn add(&mut self, symbol: char) -> Result<()> {
        let place = self.symbols.len();
        ensure!(
            place < MAX_COLORS,
            "there are more than {MAX_COLORS} colors; give fewer, or narrower ranges"
        );
        for spelling in symbol.to_lowercase().chain([symbol]) {
            if upper_case(spelling, self.is_turkish) == symbol {
                let size = self.by_code_point.len().max(spelling as usize + 1);
                self.by_code_point.resize(size, None);
                self.by_code_point[spelling as usize] = Some(Color(place as u8));
            }
        }
        self.symbols.push(symbol);
        Ok(())
    }
}

fn repeat(first: char, second: char) -> Error {
    if first == second {
        anyhow!("the color {first} is repeated; give each color once, as one character")
    } else {
        anyhow!("{first} and {second} are one color, since case never matters; give only one")
    }
}

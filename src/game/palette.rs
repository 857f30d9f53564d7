//! The colors of a game and the symbols that stand for them.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

use super::symbol::{can_be_color, refuse_loose_accents, upper_case};
use crate::message::quote_character;

/// A color, as its place in the palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(pub(super) u8);

impl Color {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone)]
pub struct Palette {
    /// In upper case, and in the order given.
    symbols: Vec<char>,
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
        for range in ranges {
            // A range leaves out what cannot be a color, and its own repeats by case.
            let earlier = palette.symbols.len();
            for character in range.filter(|&character| can_be_color(character)) {
                let symbol = upper_case(character, palette.is_turkish);
                match palette.color(symbol).map(Color::index) {
                    Some(place) => ensure!(place >= earlier, "the color {symbol} is repeated"),
                    None => palette.add(symbol)?,
                }
            }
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

    fn add(&mut self, symbol: char) -> Result<()> {
        let place = self.symbols.len();
        ensure!(place < 255, "there are more than 255 colors");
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

/// A single color is a range of one.
fn ranges(text: &str) -> Result<Vec<RangeInclusive<char>>> {
    ensure!(!text.is_empty(), "there must be at least one color");
    refuse_loose_accents(text)?;
    if let Some(stray) = text.chars().find(|&character| !can_be_color(character)) {
        let it = quote_character(stray);
        bail!("{it} cannot be a color: no separator, quote, backslash or invisible character can");
    }

    let all_digits = |three: [char; 3]| three.iter().all(char::is_ascii_digit);
    let characters: Vec<char> = text.chars().collect();
    let mut rest = characters.as_slice();
    let mut ranges = Vec::new();
    loop {
        let (range, length) = match *rest {
            [] => return Ok(ranges),
            ['-', _, ..] => bail!("'-' must stand in a range, as in A-F, or come last"),
            // In `1-12` or `10-1`, a number with two digits was probably meant as one color.
            [a, '-', b, c, ..] | [a, b, '-', c, ..] if all_digits([a, b, c]) => bail!(
                "a digit range touches another digit; each color is one character, \
                 so for more than ten use letters, as in A-L"
            ),
            [first, '-', last, ..] => (range(first, last)?, 3),
            [single, ..] => (single..=single, 1),
        };
        ranges.push(range);
        rest = &rest[length..];
    }
}

fn range(first: char, last: char) -> Result<RangeInclusive<char>> {
    // The first letter's case holds, since a Turkish a-z has other letters than A-Z.
    let end = match (first, last) {
        ('a'..='z', 'a'..='z' | 'A'..='Z') => last.to_ascii_lowercase(),
        ('A'..='Z', 'a'..='z' | 'A'..='Z') => last.to_ascii_uppercase(),
        ('0'..='9', '0'..='9') | ('\u{80}'.., '\u{80}'..) => last,
        _ => bail!(
            "the range {first}-{last} must join two ASCII letters, two digits or two characters \
             outside ASCII; a '-' that is a color comes last"
        ),
    };
    ensure!(first <= end, "the range {first}-{last} runs backward");
    Ok(first..=end)
}

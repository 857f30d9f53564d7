//! The colors of a game and the symbols that stand for them.

use std::ops::RangeInclusive;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::symbol::{can_be_color, refuse_invisible, upper_case, without_selectors};
use crate::message::quote_character;

const EN_DASH: char = '\u{2013}';

/// A color, as its place in the palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(pub(super) u8);

impl Color {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The colors that a code holds.
pub struct ColorSet([bool; 256]);

impl ColorSet {
    pub fn of(code: &[Color]) -> Self {
        let mut is_held = [false; 256];
        for color in code {
            is_held[color.index()] = true;
        }
        Self(is_held)
    }

    pub fn contains(&self, color: Color) -> bool {
        self.0[color.index()]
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
        let ranges = ranges(&characters(text)?)?;
        let has = |letter| ranges.iter().any(|range| range.contains(&letter));
        let mut palette = Self {
            symbols: Vec::new(),
            is_turkish: has('İ') || has('ı'),
            by_code_point: vec![None; 128],
            by_byte: [None; 256],
        };
        let mut as_typed = Vec::new();
        for range in ranges {
            // A range leaves out what cannot be a color, and its own repeats by case.
            let earlier = palette.symbols.len();
            for character in range.filter(|&character| can_be_color(character)) {
                let symbol = upper_case(character, palette.is_turkish);
                match palette.color(symbol).map(Color::index) {
                    Some(place) if place < earlier => {
                        return Err(repeat(as_typed[place], character));
                    }
                    Some(_) => {}
                    None => {
                        palette.add(symbol)?;
                        as_typed.push(character);
                    }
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
        ensure!(
            place < 255,
            "there are more than 255 colors; give fewer, or narrower ranges"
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

/// The palette's text as it was meant, with nothing in it but colors and dashes.
fn characters(text: &str) -> Result<Vec<char>> {
    refuse_invisible(text)?;
    let mut characters: Vec<char> = without_selectors(text).collect();
    ensure!(
        !characters.is_empty(),
        "there must be at least one color, as in RGYB"
    );
    if let Some(&stray) = characters
        .iter()
        .find(|&&character| !can_be_color(character))
    {
        bail!(
            "{} cannot be a color; write the colors together, with no separator, quote or \
             backslash, as in RGYB",
            quote_character(stray)
        );
    }
    // Web pages write ranges with an en dash.
    for at in 1..characters.len() - 1 {
        let joins = characters[at - 1].is_alphanumeric() && characters[at + 1].is_alphanumeric();
        if characters[at] == EN_DASH && joins {
            characters[at] = '-';
        }
    }
    Ok(characters)
}

/// A single color is a range of one.
fn ranges(characters: &[char]) -> Result<Vec<RangeInclusive<char>>> {
    let all_digits = |three: [char; 3]| three.iter().all(char::is_ascii_digit);
    let mut rest = characters;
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
             outside ASCII; list other colors one by one, and a '-' that is a color last"
        ),
    };
    ensure!(
        first <= end,
        "the range {first}-{last} runs backward; write {last}-{first}"
    );
    Ok(first..=end)
}

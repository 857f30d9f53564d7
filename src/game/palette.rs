//! The colors of a game and the symbols that stand for them.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

use crate::message::quote_character;

/// Every ASCII letter and digit.
pub const MAX_COLORS: usize = 36;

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
    symbols: Vec<u8>,
    color_of_byte: [Option<Color>; 256],
}

impl Palette {
    pub fn size(&self) -> usize {
        self.symbols.len()
    }

    pub fn color(&self, symbol: u8) -> Option<Color> {
        self.color_of_byte[usize::from(symbol)]
    }

    pub fn symbol(&self, color: Color) -> u8 {
        self.symbols[color.index()]
    }

    fn add(&mut self, symbol: u8) -> Result<()> {
        ensure!(
            self.color(symbol).is_none(),
            "the color {} is repeated",
            char::from(symbol)
        );
        let color = Some(Color(self.size() as u8));
        self.color_of_byte[usize::from(symbol)] = color;
        self.color_of_byte[usize::from(symbol.to_ascii_lowercase())] = color;
        self.symbols.push(symbol);
        Ok(())
    }
}

impl FromStr for Palette {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(!text.is_empty(), "there must be at least one color");
        if let Some(stray) = text
            .chars()
            .find(|&c| !c.is_ascii_alphanumeric() && c != '-')
        {
            bail!("{} is not an ASCII letter or digit", quote_character(stray));
        }
        let text = text.to_ascii_uppercase().into_bytes();
        ensure!(
            !text.windows(4).any(range_touches_digit),
            "a digit range touches another digit; each color is one character, \
             so for more than ten use letters, as in A-L"
        );

        let mut palette = Self {
            symbols: Vec::new(),
            color_of_byte: [None; 256],
        };
        let mut rest = text.as_slice();
        loop {
            let (symbols, length) = match *rest {
                [] => return Ok(palette),
                [b'-', ..] | [_, b'-'] | [_, b'-', b'-', ..] => {
                    bail!("'-' must stand between two letters or two digits, as in A-F")
                }
                [first, b'-', last, ..] => (range(first, last)?, 3),
                [symbol, ..] => (symbol..=symbol, 1),
            };
            for symbol in symbols {
                palette.add(symbol)?;
            }
            rest = &rest[length..];
        }
    }
}

fn range(first: u8, last: u8) -> Result<RangeInclusive<u8>> {
    let (from, to) = (char::from(first), char::from(last));
    ensure!(
        from.is_ascii_digit() == to.is_ascii_digit(),
        "the range {from}-{to} mixes a letter and a digit"
    );
    ensure!(from <= to, "the range {from}-{to} runs backward");
    Ok(first..=last)
}

/// `1-12` or `10-1`, where a number with two digits was probably meant as one color.
fn range_touches_digit(four: &[u8]) -> bool {
    match *four {
        [a, b'-', b, c] | [a, b, b'-', c] => [a, b, c].iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

impl Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbols.escape_ascii().fmt(f)
    }
}

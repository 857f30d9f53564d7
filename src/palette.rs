//! The colors of a game and the symbols that stand for them.

use std::fmt::{self, Display};

/// A color, as its place in the palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(u8);

impl Color {
    /// The one color that every palette has.
    pub const FIRST: Self = Self(0);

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
    pub fn new(symbols: Vec<u8>) -> Self {
        let mut color_of_byte = [None; 256];
        for (index, &symbol) in (0..).zip(&symbols) {
            color_of_byte[usize::from(symbol)] = Some(Color(index));
            color_of_byte[usize::from(symbol.to_ascii_lowercase())] = Some(Color(index));
        }
        Self {
            symbols,
            color_of_byte,
        }
    }

    pub fn size(&self) -> usize {
        self.symbols.len()
    }

    pub fn color(&self, symbol: u8) -> Option<Color> {
        self.color_of_byte[usize::from(symbol)]
    }
}

impl Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbols.escape_ascii().fmt(f)
    }
}

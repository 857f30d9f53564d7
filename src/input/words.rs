//! A line's bytes to its words.

use anyhow::{Context, Result};

use crate::message::quote;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// DOS tools end a file with it.
const CTRL_Z: char = '\u{1a}';

#[derive(Clone, Copy)]
pub enum Words<'a> {
    None,
    One(&'a str),
    Two(&'a str, &'a str),
    More,
}

/// The text of one line.
#[derive(Clone, Copy)]
pub struct Text<'a>(&'a str);

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        std::str::from_utf8(bytes)
            .ok()
            .map(Self)
            .context("not UTF-8 text; save the file as UTF-8")
    }

    pub fn words(self) -> Words<'a> {
        let mut words = self.split();
        match (words.next(), words.next(), words.next()) {
            (None, ..) => Words::None,
            (Some(only), None, _) => Words::One(only),
            (Some(first), Some(second), None) => Words::Two(first, second),
            _ => Words::More,
        }
    }

    pub fn word_count(self) -> usize {
        self.split().count()
    }

    pub fn quoted(self) -> String {
        quote(self.0.trim_matches(is_separator))
    }

    fn split(self) -> impl Iterator<Item = &'a str> {
        self.0.split(is_separator).filter(|word| !word.is_empty())
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | BYTE_ORDER_MARK | CTRL_Z)
}

//! The pieces that messages are made of.

use std::fmt::{self, Display};

const EXCERPT_LENGTH: usize = 40;

/// A user's text, escaped and cut short.
pub fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.chars().count() >= EXCERPT_LENGTH {
            return shown + "...";
        }
        match character {
            '\'' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// A user's character in single quotes. Outside ASCII it also gets its number,
/// because a Cyrillic `В` looks just like the color `B`.
pub fn quote_character(character: char) -> String {
    if character.is_ascii() {
        format!("{character:?}")
    } else {
        format!("{character:?} (U+{:04X})", u32::from(character))
    }
}

/// Makes a finished message safe for a terminal: clap repeats arguments raw.
pub fn escape_controls(message: &str) -> String {
    let mut safe = String::new();
    for character in message.chars() {
        match character {
            '\n' | '\'' | '"' | '\\' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// A number and a noun that agrees with it: `1 slot`, `2 slots`.
pub struct Counted<N>(pub N, pub &'static str);

impl<N: Display + PartialEq + From<u8>> Display for Counted<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(number, noun) = self;
        let ending = if *number == N::from(1) { "" } else { "s" };
        write!(f, "{number} {noun}{ending}")
    }
}

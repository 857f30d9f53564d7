//! The pieces that messages are made of.

use std::ffi::OsStr;
use std::fmt::{self, Display};

/// A user's text, escaped and cut short.
pub fn excerpt(text: &str) -> String {
    escape_and_cut(text, &['\''], 40)
}

/// A path gets more room than other text, since its end is what tells it from the next one.
pub fn file_name(path: &OsStr) -> String {
    escape_and_cut(&path.to_string_lossy(), &['\'', '"', '\\'], 200)
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// A user's character in single quotes. Outside ASCII it also gets its number,
/// because a Cyrillic `В` looks just like the color `B`.
pub fn quote_character(character: char) -> String {
    let shown = escape_and_cut(&character.to_string(), &['"'], usize::MAX);
    match u32::from(character) {
        ..128 => format!("'{shown}'"),
        number => format!("'{shown}' (U+{number:04X})"),
    }
}

/// False for quotes, the backslash, and what is invisible or combining. `escape_debug` is
/// std's only window on those Unicode tables (and does not promise them), so it is asked only here.
pub fn needs_no_escape(character: char) -> bool {
    !character.is_control() && character.escape_debug().len() == 1
}

/// Makes a finished message safe for a terminal: clap repeats arguments raw.
pub fn escape_controls(message: &str) -> String {
    escape_and_cut(message, &['\n', '\'', '"', '\\'], usize::MAX)
}

fn escape_and_cut(text: &str, left_alone: &[char], limit: usize) -> String {
    let mut shown = Vec::new();
    for character in text.chars() {
        if shown.len() >= limit {
            return String::from_iter(shown) + "...";
        }
        if needs_no_escape(character) || left_alone.contains(&character) {
            shown.push(character);
        } else if character == '\0' {
            // Half of a UTF-16 file is these, and `\u{0}` would crowd out the rest.
            shown.extend(['\\', '0']);
        } else {
            shown.extend(character.escape_default());
        }
    }
    String::from_iter(shown)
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

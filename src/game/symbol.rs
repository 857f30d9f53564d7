//! Which characters can stand for a color, and which of them are one letter in two cases.

use anyhow::{Result, bail};

use crate::message::quote_character;

/// What stands between two words, and so is never part of one: white space, CSV's
/// punctuation, a byte-order mark, and the Ctrl-Z with which DOS tools end a file.
pub fn is_separator(character: char) -> bool {
    match character {
        '\0'..='\x7f' => matches!(character, '\t'..='\r' | ' ' | ',' | ';' | '"' | '\x1a'),
        _ => character == '\u{feff}' || character.is_whitespace(),
    }
}

/// `escape_debug` changes just the quotes, the backslash, and what is invisible or combining.
pub fn can_be_color(character: char) -> bool {
    !is_separator(character) && character.escape_debug().len() == 1
}

/// To join an accent to its letter would take Unicode's tables, which std lacks.
pub fn refuse_loose_accents(text: &str) -> Result<()> {
    // `str::escape_debug` escapes a combining character only where it comes first.
    let shows_after_a_letter = |c| format!("a{c}").escape_debug().count() == 2;
    let combines = |&c: &char| c.escape_debug().len() > 1 && shows_after_a_letter(c);
    match text.chars().find(combines).map(quote_character) {
        None => Ok(()),
        Some(accent) => bail!(
            "{accent} is an accent or other combining mark, stored apart from its letter; \
             write each color as one character (Unicode NFC)"
        ),
    }
}

/// The one spelling of all cases of a letter. Lowering it first joins `ẞ` to `ß`.
#[cold]
pub fn upper_case(letter: char, is_turkish: bool) -> char {
    let lower = recased(letter, letter.to_lowercase());
    match letter {
        'i' if is_turkish => 'İ',
        'ı' if is_turkish => 'I',
        _ => recased(lower, lower.to_uppercase()),
    }
}

/// Keeps a letter that would become two (`ß`) or turn into ASCII (`ſ`, the Kelvin sign),
/// and the one combining mark that would become a letter.
fn recased(letter: char, mut mapping: impl Iterator<Item = char>) -> char {
    match (mapping.next(), mapping.next()) {
        (Some(new), None) if new.is_ascii() == letter.is_ascii() && can_be_color(letter) => new,
        _ => letter,
    }
}

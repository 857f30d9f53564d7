//! Which characters can stand for a color, and which of them are one letter in two cases.

use anyhow::{Result, bail};

use crate::message::{needs_no_escape, quote_character};

/// What stands between two words, and so is never part of one: white space, CSV's
/// punctuation, a byte-order mark, and the Ctrl-Z with which DOS tools end a file.
pub fn is_separator(character: char) -> bool {
    match character {
        '\0'..='\x7f' => matches!(character, '\t'..='\r' | ' ' | ',' | ';' | '"' | '\x1a'),
        _ => character == '\u{feff}' || character.is_whitespace(),
    }
}

/// U+FE0E and U+FE0F only choose how an emoji is drawn. Phones add them unasked, so
/// they are ignored everywhere.
pub fn without_selectors(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|character| !matches!(character, '\u{fe0e}' | '\u{fe0f}'))
}

/// An option's characters, each of which could be a color. `refusal` follows one that could not.
pub fn typed_symbols(text: &str, refusal: &str) -> Result<Vec<char>> {
    if let Some(part) = text.chars().find(|&character| is_part_of_emoji(character)) {
        bail!(
            "U+{:04X} is half a flag or a skin tone, and each color or mark is one character; \
             use a simple emoji, such as 🔴",
            u32::from(part)
        );
    }
    refuse_invisible(text)?;
    let symbols: Vec<char> = without_selectors(text).collect();
    match symbols.iter().find(|&&symbol| !can_be_color(symbol)) {
        Some(&stray) => bail!("{} {refusal}", quote_character(stray)),
        None => Ok(symbols),
    }
}

/// A color is one `char`, since std cannot tell which ones are drawn together. So the Hindi
/// syllable `कि` is two colors.
pub fn can_be_color(character: char) -> bool {
    !is_punctuation(character) && !is_part_of_emoji(character) && needs_no_escape(character)
}

/// Half a flag, or a skin tone. Each is drawn as one with its neighbor, but would fill a slot.
fn is_part_of_emoji(character: char) -> bool {
    matches!(character, '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f3fb}'..='\u{1f3ff}')
}

/// What has a meaning of its own in input, JSON or a message.
fn is_punctuation(character: char) -> bool {
    is_separator(character) || matches!(character, '\'' | '\\')
}

/// To join an accent to its letter would take Unicode's tables, which std lacks.
pub fn refuse_invisible(text: &str) -> Result<()> {
    match without_selectors(text).find(|&c| !is_punctuation(c) && !needs_no_escape(c)) {
        None => Ok(()),
        Some(invisible) => bail!(
            "U+{:04X} is invisible or combining; a letter and its accent must be one character \
             (Unicode NFC), and any other such character must be left out",
            u32::from(invisible)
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

//! A palette as it is typed, such as `0-9A-F+`, to its ranges of characters.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

use super::symbol::typed_symbols;

const EN_DASH: char = '\u{2013}';
const NOT_A_COLOR: &str = "cannot be a color; write the colors together, \
    with no separator, quote or backslash, as in RGYB";

/// A single color is a range of one.
pub fn ranges(text: &str) -> Result<Vec<RangeInclusive<char>>> {
    let all_digits = |three: [char; 3]| three.iter().all(char::is_ascii_digit);
    let characters = characters(text)?;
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

/// The palette's text as it was meant, with nothing in it but colors and dashes.
fn characters(text: &str) -> Result<Vec<char>> {
    let mut characters = typed_symbols(text, NOT_A_COLOR)?;
    ensure!(
        !characters.is_empty(),
        "there must be at least one color, as in RGYB"
    );
    // Web pages write ranges with an en dash.
    for at in 1..characters.len() - 1 {
        let joins = characters[at - 1].is_alphanumeric() && characters[at + 1].is_alphanumeric();
        if characters[at] == EN_DASH && joins {
            characters[at] = '-';
        }
    }
    Ok(characters)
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

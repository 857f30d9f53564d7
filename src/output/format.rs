//! A finished score as text, in each format.

use std::io::Write;

use clap::ValueEnum;

use super::explain::explain;
use super::marks::MarkSymbols;
use crate::score::Score;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// 2 for each hit and 1 for each pseudo-hit: 4
    Points,
    /// Hits, then pseudo-hits: 1 2
    Counts,
    /// For each guess slot, H hit, P pseudo-hit, _ miss: PHP_
    Marks,
    /// One object per line, with the codes and all of the above
    Json,
    /// The reason for each slot, for people to read
    Explain,
}

/// How a score is printed.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    pub marks: MarkSymbols,
}

impl Style {
    #[inline(always)]
    pub fn append(&self, score: &Score, text: &mut Vec<u8>) {
        match self.format {
            Format::Points => push_number(text, "", score.points()),
            Format::Counts => {
                push_number(text, "", score.hits);
                push_number(text, " ", score.pseudo_hits);
            }
            Format::Marks => self.marks.append(score.marks, text),
            // No color or mark is a quote, a backslash or a control character, so nothing needs escaping.
            Format::Json => {
                let palette = &score.pair.game().palette;
                let (solution, guess) = score.pair.codes();
                push_code(text, r#"{"solution":""#, palette.spell(solution));
                push_code(text, r#"","guess":""#, palette.spell(guess));
                push_number(text, r#"","hits":"#, score.hits);
                push_number(text, r#","pseudo_hits":"#, score.pseudo_hits);
                push_number(text, r#","points":"#, score.points());
                text.extend(br#","marks":""#);
                self.marks.append(score.marks, text);
                text.extend(br#""}"#);
            }
            Format::Explain => return explain(score, text),
        }
        text.push(b'\n');
    }
}

#[inline(always)]
fn push_code(text: &mut Vec<u8>, before: &str, symbols: impl Iterator<Item = char> + Clone) {
    text.extend(before.as_bytes());
    if symbols.clone().all(|symbol| symbol.is_ascii()) {
        text.extend(symbols.map(|symbol| symbol as u8));
    } else {
        for symbol in symbols {
            text.extend(symbol.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
}

#[inline(always)]
fn push_number(text: &mut Vec<u8>, before: &str, number: usize) {
    text.extend(before.as_bytes());
    if number < 10 {
        text.push(b'0' + number as u8);
    } else {
        // Writing to a `Vec` cannot fail.
        _ = write!(text, "{number}");
    }
}

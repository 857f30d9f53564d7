//! A finished score as text, in each format.

use std::io::Write;

use clap::ValueEnum;

use super::explain::Explanation;
use crate::game::Pair;
use crate::game::palette::Palette;
use crate::score::{Mark, Score};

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

pub struct Printer<'a> {
    format: Format,
    palette: &'a Palette,
    /// What goes before the next explanation: a blank line, but not before the first.
    gap: &'static str,
}

impl<'a> Printer<'a> {
    pub fn new(format: Format, palette: &'a Palette) -> Self {
        Self {
            format,
            palette,
            gap: "",
        }
    }

    #[inline(always)]
    pub fn print(&mut self, pair: &Pair, score: &Score, text: &mut Vec<u8>) {
        match self.format {
            Format::Points => push_number(text, score.points()),
            Format::Counts => {
                push_number(text, score.hits);
                text.push(b' ');
                push_number(text, score.pseudo_hits);
            }
            Format::Marks => push_marks(text, score.marks),
            // Codes are ASCII letters and digits, so nothing needs escaping.
            Format::Json => {
                text.extend(br#"{"solution":""#);
                text.extend(pair.solution.symbols(self.palette));
                text.extend(br#"","guess":""#);
                text.extend(pair.guess.symbols(self.palette));
                text.extend(br#"","hits":"#);
                push_number(text, score.hits);
                text.extend(br#","pseudo_hits":"#);
                push_number(text, score.pseudo_hits);
                text.extend(br#","points":"#);
                push_number(text, score.points());
                text.extend(br#","marks":""#);
                push_marks(text, score.marks);
                text.extend(br#""}"#);
            }
            Format::Explain => {
                let explanation = Explanation {
                    palette: self.palette,
                    pair,
                    score,
                };
                // Writing to a `Vec` cannot fail.
                _ = write!(text, "{}{explanation}", self.gap);
                self.gap = "\n";
            }
        }
        text.push(b'\n');
    }
}

/// A miss is not `-`, which at the start of a line would read as an option or a formula.
fn push_marks(text: &mut Vec<u8>, marks: &[Mark]) {
    text.extend(marks.iter().map(|mark| match mark {
        Mark::Hit => b'H',
        Mark::PseudoHit => b'P',
        Mark::Miss => b'_',
    }));
}

fn push_number(text: &mut Vec<u8>, number: usize) {
    if number < 10 {
        text.push(b'0' + number as u8);
    } else {
        _ = write!(text, "{number}");
    }
}

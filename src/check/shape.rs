//! What an answer in the chosen format looks like, whether it is right or wrong.

use std::fmt::{self, Display};

use crate::input::{Words, text};
use crate::output::{Format, MarkSymbols, Style};

#[derive(Clone, Copy)]
pub enum Shape {
    OneNumber,
    TwoNumbers,
    Marks { symbols: MarkSymbols, slots: usize },
}

impl Shape {
    /// None for a format that cannot be checked.
    pub fn of(style: Style, slots: usize) -> Option<Self> {
        let symbols = style.marks;
        match style.format {
            Format::Points => Some(Self::OneNumber),
            Format::Counts => Some(Self::TwoNumbers),
            Format::Marks => Some(Self::Marks { symbols, slots }),
            Format::Json | Format::Explain => None,
        }
    }

    /// The answer with our own separators, letter case and line end, written in `buffer`.
    /// None if it has another shape. Digits are kept as they are, so `04` is not `4`.
    pub fn respell<'b>(self, answer: &str, buffer: &'b mut Vec<u8>) -> Option<&'b [u8]> {
        buffer.clear();
        match (self, Words::of(answer.as_bytes()).ok()?) {
            (Self::OneNumber, Words::One(points)) if is_number(points) => buffer.extend(points),
            (Self::TwoNumbers, Words::Two(hits, pseudo_hits))
                if is_number(hits) && is_number(pseudo_hits) =>
            {
                buffer.extend(hits);
                buffer.push(b' ');
                buffer.extend(pseudo_hits);
            }
            (Self::Marks { symbols, slots }, Words::One(word)) => {
                let marks = text(word).ok()?.chars();
                if marks.clone().count() != slots {
                    return None;
                }
                for mark in marks {
                    symbols.append(&[symbols.read(mark)?], buffer);
                }
            }
            _ => return None,
        }
        buffer.push(b'\n');
        Some(buffer)
    }

    /// What to tell a program whose answers have another shape.
    pub fn remedy(self) -> &'static str {
        match self {
            // Points are the default, so the fault may be a forgotten option.
            Self::OneNumber => {
                "Print only the answer on each line: one whole number, with no prompt or label. \
                 If your answers are counts or marks, add -f counts, or --marks with their symbols."
            }
            Self::TwoNumbers => {
                "Print only the answer on each line: two whole numbers, \
                 with no prompt, label or brackets. \
                 For Mastermind's pegs, print how many are hits, and how many pseudo-hits."
            }
            Self::Marks { .. } => {
                "Print only the answer on each line: one mark for each slot, \
                 with no prompt, label or spaces. Give your three symbols with --marks. \
                 To check Mastermind's pegs, print their two counts, \
                 and use -f counts in place of --marks."
            }
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OneNumber => write!(f, "one whole number (see --format)"),
            Self::TwoNumbers => write!(f, "two whole numbers, hits and pseudo-hits (see --format)"),
            Self::Marks { symbols, slots } => {
                write!(f, "{slots} of the marks {symbols} (see --marks)")
            }
        }
    }
}

/// A program that subtracts its hits can reach a negative count: a wrong answer, not another format.
fn is_number(word: &[u8]) -> bool {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

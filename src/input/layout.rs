//! Lines to pairs: what the input is, and what is due next.

use anyhow::{Context, Result, bail};

use super::first_line::choose_layout;
use super::lines::{Line, LineNumber};
use super::table::Table;
use super::words::{Words, has_word, quote_words};
use crate::game::Pair;
use crate::message::Counted;

const NO_PAIR: &str = "expected a solution and a guess";

#[derive(Clone)]
pub enum Layout {
    /// No line has had a word on it yet.
    Unknown,
    /// Up to this line: the count, or the header and its title. Then the layout that they set.
    Preamble(LineNumber, Box<Layout>),
    Pairs,
    Judge(Count),
    /// A judge file, after the solution on this line.
    GuessDue(Count, LineNumber),
    Table(Table),
}

#[derive(Clone, Copy)]
pub struct Count {
    pub total: u64,
    pub left: u64,
    pub line: LineNumber,
}

impl Layout {
    /// True when the line completes `pair`. A bad line leaves the layout as it was,
    /// so that it can be typed again.
    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<bool> {
        if matches!(self, Self::Unknown) && has_word(line.bytes) {
            *self = choose_layout(pair.game, line)?;
        }
        match self {
            Self::Preamble(last, layout) => {
                if line.number == *last {
                    *self = Self::clone(layout);
                }
                Ok(false)
            }
            // A row's faults name its first line, which may not be this one.
            Self::Table(table) => table.read_line(line, pair),
            _ => self.read_words(line, pair).context(line.number),
        }
    }

    #[inline(always)]
    pub fn read_words(&mut self, line: Line, pair: &mut Pair) -> Result<bool> {
        let found = || quote_words(line.bytes);
        match (&*self, Words::of(line.bytes)?) {
            (_, Words::None) => return Ok(false),
            (Self::Judge(count), _) if count.left == 0 => {
                let cases = Counted(count.total, "case");
                bail!("more input after the {cases} announced on {}", count.line)
            }
            (&Self::Judge(count), Words::One(solution)) => {
                pair.read_solution(solution)?;
                *self = Self::GuessDue(count, line.number);
                return Ok(false);
            }
            (&Self::GuessDue(count, _), Words::One(guess)) => {
                pair.read_guess(guess)?;
                *self = Self::Judge(count);
            }
            (Self::GuessDue(_, due), _) => bail!("expected the guess for {due}, found {}", found()),
            (_, Words::Two(solution, guess)) => pair.read(solution, guess)?,
            (_, Words::One(_)) => bail!("{NO_PAIR}, found 1 word: {}", found()),
            (_, Words::Many(count)) => bail!("{NO_PAIR}, found {count} words: {}", found()),
        }
        if let Self::Judge(count) = self {
            count.left -= 1;
        }
        Ok(true)
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        match self {
            Self::Judge(Count { total, left, line }) if *left > 0 => {
                let (cases, read) = (Counted(*total, "case"), total - left);
                bail!("{line} announces {cases}, but the input ends after {read}")
            }
            Self::GuessDue(_, line) => bail!("{line}: the input ends before this solution's guess"),
            Self::Table(table) if table.is_open() => bail!("{}: a quote never closes", table.start),
            _ => Ok(()),
        }
    }
}

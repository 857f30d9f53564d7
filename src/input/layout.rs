//! Lines to pairs, once the layout is known.

use anyhow::{Context, Result, bail};

use super::lines::{Line, LineNumber};
use super::table::{Place, Table};
use super::words::{Words, quote_words};
use crate::game::Pair;
use crate::message::Counted;

const NO_PAIR: &str = "expected a solution and a guess";

#[derive(Clone)]
pub enum Layout {
    /// No line has had a word on it yet.
    Unknown,
    Plain(Plain),
    Table(Table),
}

impl Layout {
    pub fn pairs() -> Self {
        Self::Plain(Plain::default())
    }

    /// True when the line completes `pair`. A bad line leaves the layout as it was,
    /// so that it can be typed again.
    #[inline(always)]
    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<bool> {
        match self {
            Self::Unknown => Ok(false),
            Self::Plain(plain) => plain.read_line(line, pair).context(line.number),
            // A row's faults name its first line, which may not be this one.
            Self::Table(table) => table.read_line(line, pair),
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        match self {
            Self::Plain(plain) => plain.finish(),
            Self::Table(table) if table.place == Place::Quoted => {
                bail!("{}: a quote never closes", table.row_start)
            }
            _ => Ok(()),
        }
    }
}

/// The judge layout or, with no count of cases `left`, the pairs layout.
#[derive(Clone, Default)]
pub struct Plain {
    pub left: Option<u64>,
    pub announced: (u64, LineNumber),
    /// The line of a solution whose guess is due.
    pub solution_line: Option<LineNumber>,
}

impl Plain {
    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<bool> {
        let found = || quote_words(line.bytes);
        match (self.left, self.solution_line, Words::of(line.bytes)?) {
            (_, _, Words::None) => return Ok(false),
            (Some(0), _, _) => {
                let (cases, count_line) = (Counted(self.announced.0, "case"), self.announced.1);
                bail!("more input after the {cases} announced on {count_line}")
            }
            (_, None, Words::Two(solution, guess)) => pair.read(solution, guess)?,
            (Some(_), None, Words::One(solution)) => {
                pair.read_solution(solution)?;
                self.solution_line = Some(line.number);
                return Ok(false);
            }
            (_, Some(_), Words::One(guess)) => pair.read_guess(guess)?,
            (_, Some(due), _) => bail!("expected the guess for {due}, found {}", found()),
            (_, None, Words::One(_)) => bail!("{NO_PAIR}, found 1 word: {}", found()),
            (_, None, Words::Many(count)) => bail!("{NO_PAIR}, found {count} words: {}", found()),
        }
        self.solution_line = None;
        self.left = self.left.map(|left| left - 1);
        Ok(true)
    }

    fn finish(&self) -> Result<()> {
        let (count, count_line) = self.announced;
        let (cases, read) = (Counted(count, "case"), count - self.left.unwrap_or(0));
        match self.solution_line {
            Some(line) => bail!("{line}: the input ends before this solution's guess"),
            None if read == count => Ok(()),
            None => bail!("{count_line} announces {cases}, but the input ends after {read}"),
        }
    }
}

//! Lines to pairs, once the layout is known.

use anyhow::{Context, Result, bail};

use super::lines::{Line, LineNumber};
use super::table::{Place, Table};
use super::words::{Words, quote_words};
use crate::game::Pair;
use crate::message::Counted;

#[derive(Clone)]
pub enum Layout {
    /// No line has had a word on it yet.
    Unknown,
    Pairs,
    Judge(Judge),
    Table(Table),
}

impl Layout {
    /// True when the line completes `pair`. A bad line leaves the layout as it was,
    /// so that it can be typed again.
    #[inline(always)]
    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<bool> {
        // A row's faults name its first line, which may not be this one.
        if let Self::Table(table) = self {
            return table.read_line(line, pair);
        }
        let complete = match (self, Words::of(line.bytes).context(line.number)?) {
            (_, Words::None) => Ok(false),
            (Self::Judge(judge), words) => judge.read_line(line, words, pair),
            (_, words) => read_pair(line, words, pair).map(|()| true),
        };
        complete.context(line.number)
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        match self {
            Self::Judge(judge) => judge.finish(),
            Self::Table(Table { row, .. }) if row.place == Place::Quoted => {
                bail!("{}: a quote never closes", row.start)
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone)]
pub struct Judge {
    pub count_line: LineNumber,
    pub count: u64,
    pub left: u64,
    /// The line of a solution whose guess is due.
    pub solution_line: Option<LineNumber>,
}

impl Judge {
    fn read_line(&mut self, line: Line, words: Words, pair: &mut Pair) -> Result<bool> {
        match (self.solution_line, words) {
            _ if self.left == 0 => {
                let (cases, count_line) = (Counted(self.count, "case"), self.count_line);
                bail!("more input after the {cases} announced on {count_line}")
            }
            (None, Words::One(solution)) => {
                pair.read_solution(solution)?;
                self.solution_line = Some(line.number);
                return Ok(false);
            }
            (None, _) => read_pair(line, words, pair)?,
            (Some(_), Words::One(guess)) => pair.read_guess(guess)?,
            (Some(solution_line), _) => {
                let found = quote_words(line.bytes);
                bail!("expected the guess for {solution_line}, found {found}")
            }
        }
        self.solution_line = None;
        self.left -= 1;
        Ok(true)
    }

    fn finish(&self) -> Result<()> {
        let (cases, count_line) = (Counted(self.count, "case"), self.count_line);
        match (self.solution_line, self.count - self.left) {
            (Some(line), _) => bail!("{line}: the input ends before this solution's guess"),
            _ if self.left == 0 => Ok(()),
            (_, read) => bail!("{count_line} announces {cases}, but the input ends after {read}"),
        }
    }
}

#[inline(always)]
pub fn read_pair(line: Line, words: Words, pair: &mut Pair) -> Result<()> {
    let count = match words {
        Words::Two(solution, guess) => return pair.read(solution, guess),
        Words::None => 0,
        Words::One(_) => 1,
        Words::Many(count) => count,
    };
    let (count, found) = (Counted(count, "word"), quote_words(line.bytes));
    bail!("expected a solution and a guess, found {count}: {found}")
}

//! The judge layout: the number of cases T on a line of its own, and then exactly T cases.
//! A case is a solution line and a guess line, or both codes on one line.
//! Below the count, empty lines and any separators pass too, so `slotscore` may score a file that
//! a stricter judge would refuse.

use anyhow::{Result, bail};

use super::lines::{Line, LineNumber};
use super::pairs::{Progress, not_a_pair};
use super::words::{Words, quote_words};
use crate::game::Pair;
use crate::message::Counted;

pub struct Judge {
    count: u64,
    count_line: LineNumber,
    cases_left: u64,
    due: Due,
}

#[derive(Clone, Copy)]
enum Due {
    Case,
    /// For the solution on this line.
    Guess(LineNumber),
}

impl Judge {
    pub fn new(count: u64, count_line: LineNumber) -> Self {
        Self {
            count,
            count_line,
            cases_left: count,
            due: Due::Case,
        }
    }

    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<Progress> {
        match (self.due, Words::of(line.bytes)?) {
            (_, Words::None) => return Ok(Progress::NoPairYet),
            _ if self.cases_left == 0 => bail!(
                "more input after the {} announced on {}",
                Counted(self.count, "case"),
                self.count_line
            ),
            (Due::Case, Words::One(solution)) => {
                pair.read_solution(solution)?;
                self.due = Due::Guess(line.number);
                return Ok(Progress::NoPairYet);
            }
            (Due::Case, Words::Two(solution, guess)) => pair.read(solution, guess)?,
            (Due::Case, Words::Many(count)) => return Err(not_a_pair(line, count)),
            (Due::Guess(_), Words::One(guess)) => pair.read_guess(guess)?,
            (Due::Guess(solution_line), _) => {
                let found = quote_words(line.bytes);
                bail!("expected the guess for {solution_line}, found {found}");
            }
        }
        self.due = Due::Case;
        self.cases_left -= 1;
        Ok(Progress::PairFinished)
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        match self.due {
            Due::Guess(line) => bail!("{line}: the input ends before this solution's guess"),
            Due::Case if self.cases_left > 0 => bail!(
                "{} announces {}, but the input ends after {}",
                self.count_line,
                Counted(self.count, "case"),
                self.count - self.cases_left
            ),
            Due::Case => Ok(()),
        }
    }

    /// None in the middle of a case.
    pub fn whole_cases_left(&self) -> Option<u64> {
        match self.due {
            Due::Case => Some(self.cases_left),
            Due::Guess(_) => None,
        }
    }

    /// Counts cases that were read elsewhere, at most `whole_cases_left`.
    pub fn skip(&mut self, cases: usize) {
        self.cases_left -= cases as u64;
    }
}

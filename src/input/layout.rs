//! Lines to pairs, once the layout is known.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::lines::{Line, LineNumber};
use super::words::{Words, quote_words};
use crate::game::{Game, Pair};
use crate::message::Counted;

pub enum Layout {
    Pairs,
    Judge(Judge),
}

impl Layout {
    /// True when the line completes `pair`. A bad line leaves the layout as it was,
    /// so that it can be typed again.
    pub fn read_line(&mut self, game: &Game, line: Line, pair: &mut Pair) -> Result<bool> {
        let complete = Words::of(line.bytes).and_then(|words| match (self, words) {
            (_, Words::None) => Ok(false),
            (Self::Pairs, _) => read_pair(game, line, words, pair).map(|()| true),
            (Self::Judge(judge), _) => judge.read_line(game, line, words, pair),
        });
        complete.with_context(|| format!("line {}", line.number))
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        match self {
            Self::Pairs => Ok(()),
            Self::Judge(judge) => judge.finish(),
        }
    }
}

pub struct Judge {
    count_line: LineNumber,
    announced: u64,
    pub left: u64,
    /// The line of a solution whose guess is due.
    pub solution_line: Option<LineNumber>,
}

impl Judge {
    pub fn new(count_line: LineNumber, announced: u64) -> Self {
        Self {
            count_line,
            announced,
            left: announced,
            solution_line: None,
        }
    }

    fn read_line(
        &mut self,
        game: &Game,
        line: Line,
        words: Words,
        pair: &mut Pair,
    ) -> Result<bool> {
        ensure!(
            self.left > 0,
            "more input after the {} announced on line {}",
            Counted(self.announced, "case"),
            self.count_line
        );
        match (self.solution_line, words) {
            (None, Words::One(solution)) => {
                game.read_solution(solution, pair)?;
                self.solution_line = Some(line.number);
                return Ok(false);
            }
            (None, _) => read_pair(game, line, words, pair)?,
            (Some(_), Words::One(guess)) => game.read_guess(guess, pair)?,
            (Some(solution_line), _) => {
                let found = quote_words(line.bytes);
                bail!("expected the guess for line {solution_line}, found {found}")
            }
        }
        self.solution_line = None;
        self.left -= 1;
        Ok(true)
    }

    fn finish(&self) -> Result<()> {
        if let Some(line) = self.solution_line {
            bail!("line {line}: the input ends before this solution's guess");
        }
        ensure!(
            self.left == 0,
            "line {} announces {}, but the input ends after {}",
            self.count_line,
            Counted(self.announced, "case"),
            self.announced - self.left
        );
        Ok(())
    }
}

pub fn read_pair(game: &Game, line: Line, words: Words, pair: &mut Pair) -> Result<()> {
    match words {
        Words::Two(solution, guess) => game.read_pair(solution, guess, pair),
        _ => Err(not_a_pair(line, words)),
    }
}

#[cold]
pub fn not_a_pair(line: Line, words: Words) -> Error {
    let (count, found) = (Counted(words.count(), "word"), quote_words(line.bytes));
    anyhow!("expected a solution and a guess, found {count}: {found}")
}

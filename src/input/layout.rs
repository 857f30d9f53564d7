//! Lines to pairs: the judge layout and the pairs layout.

use anyhow::{Context, Error, Result, anyhow, bail};

use super::lines::{Line, LineNumber};
use super::words::{Text, Words};
use crate::game::{Game, Pair};
use crate::message::{Counted, QUOTE_LIMIT, quote};

enum Layout {
    Undecided,
    Pairs,
    Judge(Judge),
}

struct Judge {
    count_line: LineNumber,
    announced: u64,
    remaining: u64,
    /// The line of a solution whose guess is due.
    solution_line: Option<LineNumber>,
}

/// Takes one line at a time. A bad line leaves it ready for that line again.
pub struct Parser<'a> {
    game: &'a Game,
    layout: Layout,
    pair: Pair,
}

impl<'a> Parser<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            layout: Layout::Undecided,
            pair: game.blank_pair(),
        }
    }

    /// The pair that this line completes, if any.
    pub fn take(&mut self, line: Line) -> Result<Option<&Pair>> {
        let complete = self
            .advance(&line)
            .with_context(|| format!("line {}", line.number))?;
        Ok(complete.then_some(&self.pair))
    }

    /// Checks that the input may end here.
    pub fn finish(self) -> Result<()> {
        match self.layout {
            Layout::Judge(Judge {
                solution_line: Some(line),
                ..
            }) => {
                bail!("line {line}: the input ends before this solution's guess")
            }
            Layout::Judge(Judge {
                count_line,
                announced,
                remaining: remaining @ 1..,
                ..
            }) => bail!(
                "line {count_line} announces {}, but the input ends after {}",
                Counted(announced, "case"),
                announced - remaining
            ),
            _ => Ok(()),
        }
    }

    /// True when the line completes `self.pair`.
    fn advance(&mut self, line: &Line) -> Result<bool> {
        let text = Text::new(line.bytes)?;
        match (&mut self.layout, text.words()) {
            (_, Words::None) => Ok(false),
            (Layout::Undecided, _) => self.choose_layout(text, line.number),
            (Layout::Pairs, words) => {
                read_pair(self.game, text, words, &mut self.pair).map(|()| true)
            }
            (Layout::Judge(judge), words) => {
                match (judge.solution_line, words) {
                    _ if judge.remaining == 0 => bail!(
                        "more input after the {} announced on line {}",
                        Counted(judge.announced, "case"),
                        judge.count_line
                    ),
                    (None, Words::One(solution)) => {
                        self.game.read_solution(solution, &mut self.pair)?;
                        judge.solution_line = Some(line.number);
                        return Ok(false);
                    }
                    (None, _) => read_pair(self.game, text, words, &mut self.pair)?,
                    (Some(_), Words::One(guess)) => self.game.read_guess(guess, &mut self.pair)?,
                    (Some(solution_line), _) => {
                        bail!(
                            "expected the guess for line {solution_line}, found {}",
                            text.quoted()
                        )
                    }
                }
                judge.solution_line = None;
                judge.remaining -= 1;
                Ok(true)
            }
        }
    }

    #[cold]
    fn choose_layout(&mut self, text: Text, count_line: LineNumber) -> Result<bool> {
        match text.words() {
            Words::One(word) if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                let announced = match (word.parse(), self.game.is_code(word)) {
                    (Ok(count), false) => count,
                    (Ok(count), true) => return Err(count_or_code(word, count)),
                    (Err(_), false) => return Err(with_hint(count_too_large(word))),
                    (Err(_), true) => return Err(with_hint(not_a_pair(text))),
                };
                self.layout = Layout::Judge(Judge {
                    count_line,
                    announced,
                    remaining: announced,
                    solution_line: None,
                });
                Ok(false)
            }
            Words::Two(first, second)
                if first.eq_ignore_ascii_case("solution")
                    && second.eq_ignore_ascii_case("guess") =>
            {
                self.layout = Layout::Pairs;
                Ok(false)
            }
            words => {
                read_pair(self.game, text, words, &mut self.pair).map_err(with_hint)?;
                self.layout = Layout::Pairs;
                Ok(true)
            }
        }
    }
}

fn read_pair(game: &Game, text: Text, words: Words, pair: &mut Pair) -> Result<()> {
    let Words::Two(solution, guess) = words else {
        return Err(not_a_pair(text));
    };
    game.read_solution(solution, pair)?;
    game.read_guess(guess, pair)
}

#[cold]
fn not_a_pair(text: Text) -> Error {
    let found = Counted(text.word_count(), "word");
    anyhow!(
        "expected a solution and a guess, found {found}: {}",
        text.quoted()
    )
}

fn count_or_code(word: &str, count: u64) -> Error {
    // Any other length settles it. A word too long to repeat has leading zeros to drop.
    let respelled = if word.len() < QUOTE_LIMIT {
        format!("0{word}")
    } else {
        count.to_string()
    };
    anyhow!(
        "{} could be a count or a code; put each pair on one line, or write the count as {respelled}",
        quote(word)
    )
}

fn count_too_large(word: &str) -> Error {
    anyhow!(
        "{} is too large for a count (at most {})",
        quote(word),
        u64::MAX
    )
}

fn with_hint(fault: Error) -> Error {
    anyhow!(
        "{fault}; start with the number of cases, a pair, or the header solution,guess \
         (no title above it, no other columns or order)"
    )
}

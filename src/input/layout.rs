//! Lines to pairs: the judge layout and the pairs layout.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::lines::{Line, LineNumber};
use super::words::{Words, quote_words};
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

/// What the layout allows next.
pub struct Room {
    pub cases: u64,
    /// Whether a case may take a line for each code.
    pub two_lines: bool,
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
            .advance(line)
            .with_context(|| format!("line {}", line.number))?;
        Ok(complete.then_some(&self.pair))
    }

    /// `None` unless the layout is known and no case is half read.
    pub fn room(&self) -> Option<Room> {
        match self.layout {
            Layout::Pairs => Some(Room {
                cases: u64::MAX,
                two_lines: false,
            }),
            Layout::Judge(Judge {
                remaining,
                solution_line: None,
                ..
            }) => Some(Room {
                cases: remaining,
                two_lines: true,
            }),
            _ => None,
        }
    }

    /// Counts cases that the caller has read within the `room`.
    pub fn skip(&mut self, cases: u64) {
        if let Layout::Judge(judge) = &mut self.layout {
            judge.remaining -= cases;
        }
    }

    /// Checks that the input may end here.
    pub fn finish(self) -> Result<()> {
        let Layout::Judge(judge) = self.layout else {
            return Ok(());
        };
        if let Some(line) = judge.solution_line {
            bail!("line {line}: the input ends before this solution's guess");
        }
        ensure!(
            judge.remaining == 0,
            "line {} announces {}, but the input ends after {}",
            judge.count_line,
            Counted(judge.announced, "case"),
            judge.announced - judge.remaining
        );
        Ok(())
    }

    /// True when the line completes `self.pair`.
    fn advance(&mut self, line: Line) -> Result<bool> {
        let Self { game, layout, pair } = self;
        match (layout, Words::of(line.bytes)?) {
            (_, Words::None) => Ok(false),
            (Layout::Undecided, words) => self.choose_layout(line, words),
            (Layout::Pairs, words) => read_pair(game, line, words, pair).map(|()| true),
            (Layout::Judge(judge), words) => judge.advance(game, line, words, pair),
        }
    }

    #[cold]
    fn choose_layout(&mut self, line: Line, words: Words) -> Result<bool> {
        match words {
            Words::One(word) if word.iter().all(u8::is_ascii_digit) => {
                let digits = std::str::from_utf8(word)?;
                let count = match (digits.parse(), self.game.is_code(word)) {
                    (Ok(count), false) => count,
                    (Ok(count), true) => return Err(count_or_code(digits, count)),
                    (Err(_), false) => return Err(with_hint(count_too_large(digits))),
                    (Err(_), true) => return Err(with_hint(not_a_pair(line, words))),
                };
                self.layout = Layout::Judge(Judge {
                    count_line: line.number,
                    announced: count,
                    remaining: count,
                    solution_line: None,
                });
                Ok(false)
            }
            Words::Two(first, second)
                if first.eq_ignore_ascii_case(b"solution")
                    && second.eq_ignore_ascii_case(b"guess") =>
            {
                self.layout = Layout::Pairs;
                Ok(false)
            }
            _ => {
                read_pair(self.game, line, words, &mut self.pair).map_err(with_hint)?;
                self.layout = Layout::Pairs;
                Ok(true)
            }
        }
    }
}

impl Judge {
    /// True when the line completes `pair`.
    fn advance(&mut self, game: &Game, line: Line, words: Words, pair: &mut Pair) -> Result<bool> {
        ensure!(
            self.remaining > 0,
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
                bail!(
                    "expected the guess for line {solution_line}, found {}",
                    quote_words(line.bytes)
                )
            }
        }
        self.solution_line = None;
        self.remaining -= 1;
        Ok(true)
    }
}

fn read_pair(game: &Game, line: Line, words: Words, pair: &mut Pair) -> Result<()> {
    let Words::Two(solution, guess) = words else {
        return Err(not_a_pair(line, words));
    };
    game.read_solution(solution, pair)?;
    game.read_guess(guess, pair)
}

#[cold]
fn not_a_pair(line: Line, words: Words) -> Error {
    let found = Counted(words.count(), "word");
    anyhow!(
        "expected a solution and a guess, found {found}: {}",
        quote_words(line.bytes)
    )
}

fn count_or_code(digits: &str, count: u64) -> Error {
    // Any other length settles it. A word too long to repeat has leading zeros to drop.
    let respelled = if digits.len() < QUOTE_LIMIT {
        format!("0{digits}")
    } else {
        count.to_string()
    };
    anyhow!(
        "{} could be a count or a code; put each pair on one line, or write the count as {respelled}",
        quote(digits)
    )
}

fn count_too_large(digits: &str) -> Error {
    anyhow!(
        "{} is too large for a count (at most {})",
        quote(digits),
        u64::MAX
    )
}

fn with_hint(fault: Error) -> Error {
    anyhow!(
        "{fault}; start with the number of cases, a pair, or the header solution,guess \
         (no title above it, no other columns or order)"
    )
}

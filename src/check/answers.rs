//! The other program's answers, one for each line with a word on it.

use anyhow::{Context, Result};

use crate::game::without_selectors;
use crate::input::{LineNumber, Lines, has_word, text};
use crate::output::Output;

pub struct Answers {
    lines: Lines,
    latest: String,
}

enum Step {
    Answer(LineNumber),
    NoAnswerYet,
    End,
}

impl Answers {
    pub fn new(lines: Lines) -> Self {
        Self {
            lines,
            latest: String::new(),
        }
    }

    /// Moves to the next answer, and returns its line.
    /// Flushes the report so far before any read, since a read may wait.
    pub fn advance(&mut self, report: &mut Output) -> Result<Option<LineNumber>> {
        loop {
            if self.lines.unread().is_empty() {
                report.flush()?;
            }
            match self.step() {
                Ok(Step::Answer(line)) => return Ok(Some(line)),
                Ok(Step::NoAnswerYet) => {}
                Ok(Step::End) => return Ok(None),
                Err(fault) => return Err(self.lines.source().blame(fault)),
            }
        }
    }

    /// The text of the answer that `advance` last moved to.
    pub fn latest(&self) -> &str {
        &self.latest
    }

    /// Takes the block's next line or, when there is none, reads the next block.
    fn step(&mut self) -> Result<Step> {
        let Some(line) = self.lines.next_line() else {
            if self.lines.read_block()? {
                return Ok(Step::NoAnswerYet);
            }
            return Ok(Step::End);
        };
        let answer = text(line.bytes).context(line.number)?;
        self.latest.clear();
        // ASCII has no selectors, and is much faster copied whole.
        if answer.is_ascii() {
            self.latest.push_str(answer);
        } else {
            self.latest.extend(without_selectors(answer));
        }
        if !has_word(self.latest.as_bytes()) {
            return Ok(Step::NoAnswerYet);
        }
        Ok(Step::Answer(line.number))
    }
}

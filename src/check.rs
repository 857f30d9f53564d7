//! `--check`: another program's answers against ours.

use anyhow::{Context, Result};

use crate::input::{LineNumber, Lines, Source, Words, quote_words};
use crate::message::Counted;
use crate::output::{Format, Output};
use crate::score::Score;

const MAX_EXPLAINED: u64 = 5;

pub enum Verdict {
    Passed,
    Failed,
}

pub struct Check {
    format: Format,
    answers: Lines,
    expected: Vec<u8>,
    found: Vec<u8>,
    cases: u64,
    wrong: u64,
    answers_ended: bool,
}

impl Check {
    pub fn new(answers: Source, format: Format) -> Self {
        Self {
            format,
            answers: Lines::new(answers, "answer"),
            expected: Vec::new(),
            found: Vec::new(),
            cases: 0,
            wrong: 0,
            answers_ended: false,
        }
    }

    pub fn compare(&mut self, score: &Score, output: &mut Output) -> Result<()> {
        self.cases += 1;
        self.expected.clear();
        self.format.print(score, &mut self.expected);
        let is_missing = self.next_answer(output)?.is_none();
        if !is_missing && Words::of(&self.found)?.matches(Words::of(&self.expected)?) {
            return Ok(());
        }
        self.wrong += 1;
        let is_explained = self.wrong <= MAX_EXPLAINED;
        let instead = match is_missing {
            true if !self.answers_ended => format!("but the answers end after {}", self.cases - 1),
            false if is_explained => format!("found {}", quote_words(&self.found)),
            _ => return Ok(()),
        };
        self.answers_ended = is_missing;
        let (case, expected) = (self.cases, String::from_utf8_lossy(&self.expected));
        output.write(format!(
            "case {case}: expected {}, {instead}\n",
            expected.trim_end()
        ));
        if is_explained {
            Format::Explain.print(score, output.buffer());
        }
        output.write("\n");
        Ok(())
    }

    pub fn finish(mut self, output: &mut Output) -> Result<Verdict> {
        let (wrong, all) = (self.wrong, Counted(self.cases, "answer"));
        let (verdict, summary) = match self.next_answer(output)? {
            None if wrong == 0 => (Verdict::Passed, format!("{} of {all} right", self.cases)),
            None => (Verdict::Failed, format!("{wrong} of {all} wrong")),
            Some(line) => {
                let extra = format!("{line} has an extra one: {}", quote_words(&self.found));
                (
                    Verdict::Failed,
                    format!("{wrong} of {all} wrong, and {extra}"),
                )
            }
        };
        output.write(summary + "\n");
        Ok(verdict)
    }

    /// Copies the next line with a word on it to `found`.
    fn next_answer(&mut self, output: &mut Output) -> Result<Option<LineNumber>> {
        loop {
            let Some(line) = self.answers.next_line() else {
                output.flush()?;
                let more = self.answers.read_block();
                if self.answers.source.blame(more)? {
                    continue;
                }
                return Ok(None);
            };
            let number = line.number;
            line.bytes.clone_into(&mut self.found);
            let words = Words::of(&self.found).context(number);
            if !matches!(self.answers.source.blame(words)?, Words::None) {
                return Ok(Some(number));
            }
        }
    }
}

//! `--check`: another program's answers against ours.

use anyhow::{Context, Result};

use crate::input::{LineNumber, Lines, Words, quote_words};
use crate::message::Counted;
use crate::output::{Format, Output};
use crate::score::Score;

const MAX_EXPLAINED: u64 = 5;

pub enum Verdict {
    Passed,
    Failed,
}

#[derive(Default)]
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
    pub fn new(mut answers: Lines, format: Format) -> Self {
        answers.name.get_or_insert("the answers".into());
        Self {
            format,
            answers,
            ..Self::default()
        }
    }

    pub fn compare(&mut self, score: &Score, output: &mut Output) -> Result<()> {
        self.cases += 1;
        self.expected.clear();
        self.format.print(score, &mut self.expected);
        let is_missing = self.next_answer(output)?.is_none();
        let (found, expected) = (&self.found, self.expected.trim_ascii_end());
        if !is_missing && (found == expected || Words::of(found)?.matches(Words::of(expected)?)) {
            return Ok(());
        }
        self.wrong += 1;
        let (case, is_explained) = (self.cases, self.wrong <= MAX_EXPLAINED);
        let instead = match is_missing {
            true if !self.answers_ended => format!("but the answers end after {}", case - 1),
            false if is_explained => format!("found {}", quote_words(found)),
            _ => return Ok(()),
        };
        self.answers_ended = is_missing;
        let expected = expected.escape_ascii();
        output.write(&format!("case {case}: expected {expected}, {instead}\n"));
        if is_explained {
            Format::Explain.print(score, &mut output.buffer);
        }
        output.write("\n");
        Ok(())
    }

    pub fn finish(mut self, output: &mut Output) -> Result<Verdict> {
        let (cases, wrong, all) = (self.cases, self.wrong, Counted(self.cases, "answer"));
        let extra = match self.next_answer(output)? {
            None if wrong == 0 => {
                output.write(&format!("{cases} of {all} right\n"));
                return Ok(Verdict::Passed);
            }
            None => String::new(),
            Some(line) => format!(", and {line} has an extra one: ") + &quote_words(&self.found),
        };
        output.write(&format!("{wrong} of {all} wrong{extra}\n"));
        Ok(Verdict::Failed)
    }

    /// Copies the next line with a word on it to `found`.
    fn next_answer(&mut self, output: &mut Output) -> Result<Option<LineNumber>> {
        loop {
            while let Some(line) = self.answers.next_line() {
                let number = line.number;
                line.bytes.clone_into(&mut self.found);
                let words = Words::of(&self.found).context(number);
                if !matches!(self.answers.blame(words)?, Words::None) {
                    return Ok(Some(number));
                }
            }
            output.flush()?;
            let more = self.answers.read_block("answer");
            if !self.answers.blame(more)? {
                return Ok(None);
            }
        }
    }
}

//! `--check`: another program's answers against ours, and the report on them.

mod answers;

use anyhow::{Result, anyhow};

use crate::input::{Lines, Words, quote_words};
use crate::message::Counted;
use crate::output::{Format, Output};
use crate::score::Score;
use answers::Answers;

const MAX_EXPLAINED: u64 = 5;

pub enum Verdict {
    Passed,
    Failed,
}

enum Finding {
    Right,
    /// With the answer, quoted.
    Wrong(String),
    Missing,
}

pub struct Check {
    format: Format,
    answers: Answers,
    expected: Vec<u8>,
    cases: u64,
    wrong: u64,
    missing: u64,
}

impl Check {
    pub fn new(answers: Lines, format: Format) -> Self {
        Self {
            format,
            answers: Answers::new(answers),
            expected: Vec::new(),
            cases: 0,
            wrong: 0,
            missing: 0,
        }
    }

    pub fn compare(&mut self, score: &Score, output: &mut Output) -> Result<()> {
        self.cases += 1;
        match self.examine(score, output)? {
            Finding::Right => {}
            Finding::Wrong(found) => {
                self.wrong += 1;
                if self.wrong <= MAX_EXPLAINED {
                    self.report(score, &format!("found {found}"), output);
                }
            }
            Finding::Missing => {
                self.wrong += 1;
                self.missing += 1;
                if self.missing == 1 {
                    let instead = format!("but the answers end after {}", self.cases - 1);
                    self.report(score, &instead, output);
                }
            }
        }
        Ok(())
    }

    fn examine(&mut self, score: &Score, output: &mut Output) -> Result<Finding> {
        let Some(answer) = self.answers.next(output)? else {
            return Ok(Finding::Missing);
        };
        self.expected.clear();
        self.format.append(score, &mut self.expected);
        let expected = self.expected.trim_ascii_end();
        let found = answer.text.as_bytes();
        if found == expected || Words::of(found)?.matches(Words::of(expected)?) {
            return Ok(Finding::Right);
        }
        Ok(Finding::Wrong(quote_words(found)))
    }

    fn report(&self, score: &Score, instead: &str, output: &mut Output) {
        let case = self.cases;
        let mut expected = Vec::new();
        self.format.append(score, &mut expected);
        let expected = expected.trim_ascii_end().escape_ascii();
        output.write(&format!("case {case}: expected {expected}, {instead}\n"));
        if self.wrong <= MAX_EXPLAINED {
            Format::Explain.append(score, output.buffer());
        }
        output.write("\n");
    }

    pub fn finish(mut self, output: &mut Output) -> Result<Verdict> {
        let extra = self.answers.next(output)?;
        if self.cases == 0 {
            // A generator that failed leaves an empty file, which any program passes.
            output.warn(anyhow!("there were no cases to check"));
        }
        let all = Counted(self.cases, "answer");
        if self.wrong == 0 && extra.is_none() {
            output.write(&format!("{} of {all} right\n", self.cases));
            return Ok(Verdict::Passed);
        }
        output.write(&format!("{} of {all} wrong", self.wrong));
        if let Some(extra) = extra {
            let found = quote_words(extra.text.as_bytes());
            output.write(&format!(", and {} has an extra one: {found}", extra.line));
        }
        output.write("\n");
        Ok(Verdict::Failed)
    }
}

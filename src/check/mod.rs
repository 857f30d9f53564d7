//! `--check`: another program's answers against ours, and the report on them.

mod answers;
mod cause;
mod mistake;
mod shape;

use anyhow::{Result, ensure};

use crate::game::Game;
use crate::input::{Lines, quote_words};
use crate::message::Counted;
use crate::output::{Output, Style, explain, name_codes};
use crate::score::Score;
use answers::Answers;
use cause::Diagnosis;
pub use shape::Shape;

const MAX_EXPLAINED: u64 = 5;
/// Answers with no line ends between them read as one, and an answer of no pegs is an empty line.
/// A crash loses buffered output, so the first case with no answer is usually innocent.
const MISSING_ADVICE: &str = "Each case needs an answer on a line of its own; \
    empty lines are skipped. \
    If your program crashed, it may have been at a later case: \
    flush after each answer to find it.";
/// For wrong answers with no likely cause. Answers alone cannot show whether reading, state,
/// scoring or printing failed, so it asks about each.
const NEXT_STEP: &str = "trace the first wrong case through your program, on the same input.\n\
    Does it read the codes shown? Does it start afresh, with no score or counts left over?\n\
    Are the slots and total as shown? \
    Does it print the expected answer, one line per case, in order?";

pub enum Verdict {
    Passed,
    Failed,
    /// There was a fault at a terminal, which has been reported.
    Withheld,
}

enum Finding {
    Right,
    Wrong,
    InAnotherFormat,
    Missing,
}

pub struct Check<'a> {
    style: Style,
    shape: Shape,
    answers: Answers,
    diagnosis: Diagnosis<'a>,
    /// The latest case's right answer and the other program's, both as we would print them.
    expected: Vec<u8>,
    found: Vec<u8>,
    cases: u64,
    /// Counts wrong answers, including those in another format. A missing answer is not wrong.
    wrong: u64,
    missing: u64,
    has_another_format: bool,
}

impl<'a> Check<'a> {
    pub fn new(game: &'a Game, style: Style, shape: Shape, answers: Lines) -> Self {
        Self {
            style,
            shape,
            answers: Answers::new(answers),
            diagnosis: Diagnosis::new(game, style, shape),
            expected: Vec::new(),
            found: Vec::new(),
            cases: 0,
            wrong: 0,
            missing: 0,
            has_another_format: false,
        }
    }

    pub fn compare(&mut self, score: &Score, output: &mut Output) -> Result<()> {
        self.cases += 1;
        self.expected.clear();
        self.style.append(score, &mut self.expected);
        match self.examine(score, output)? {
            Finding::Right => {}
            Finding::Wrong => self.report_wrong(score, output),
            Finding::InAnotherFormat => self.report_another_format(output),
            Finding::Missing => self.report_missing(score, output),
        }
        Ok(())
    }

    fn examine(&mut self, score: &Score, output: &mut Output) -> Result<Finding> {
        if self.answers.advance(output)?.is_none() {
            return Ok(Finding::Missing);
        }
        let answer = self.answers.latest();
        // Most answers are spelled as ours are, and respelling takes time.
        let found = if answer.as_bytes() == self.expected.trim_ascii_end() {
            &self.expected
        } else if let Some(respelled) = self.shape.respell(answer, &mut self.found) {
            respelled
        } else {
            return Ok(Finding::InAnotherFormat);
        };
        let is_right = found == self.expected;
        self.diagnosis.record_answer(score, found, is_right);
        Ok(if is_right {
            Finding::Right
        } else {
            Finding::Wrong
        })
    }

    fn report_wrong(&mut self, score: &Score, output: &mut Output) {
        self.wrong += 1;
        if self.wrong <= MAX_EXPLAINED {
            self.write_case(&format!("found {}", self.quote_answer()), output);
            explain(score, output.buffer());
            output.write("\n");
        }
    }

    fn report_another_format(&mut self, output: &mut Output) {
        self.wrong += 1;
        self.has_another_format = true;
        if self.wrong <= MAX_EXPLAINED {
            let instead = format!("found {}, which is not {}", self.quote_answer(), self.shape);
            self.write_case(&instead, output);
        }
    }

    /// The end of the answers is said once, however many were wrong before it.
    fn report_missing(&mut self, score: &Score, output: &mut Output) {
        self.missing += 1;
        if self.missing == 1 {
            let instead = format!("but the answers end after {}", self.cases - 1);
            self.write_case(&instead, output);
            output.write(&format!("{}\n{MISSING_ADVICE}\n", name_codes(score.pair)));
        }
    }

    fn write_case(&self, instead: &str, output: &mut Output) {
        let case = self.cases;
        let expected = String::from_utf8_lossy(self.expected.trim_ascii_end());
        output.write(&format!("case {case}: expected {expected}, {instead}\n"));
    }

    fn quote_answer(&self) -> String {
        quote_words(self.answers.latest().as_bytes())
    }

    pub fn finish(mut self, output: &mut Output) -> Result<Verdict> {
        // A generator that failed leaves an empty file, which any program would pass.
        ensure!(self.cases > 0, "there were no cases to check");
        let extra_line = self.answers.advance(output)?;
        let all = Counted(self.cases, "answer");
        let mut last_line = match (self.wrong, self.missing) {
            (0, 0) if extra_line.is_none() => {
                output.write(&format!("{} of {all} right\n", self.cases));
                return Ok(Verdict::Passed);
            }
            (wrong, 0) => format!("{wrong} of {all} wrong"),
            (0, missing) => format!("{missing} of {all} missing"),
            (wrong, missing) => format!("{wrong} of {all} wrong, and {missing} missing"),
        };
        if let Some(line) = extra_line {
            let first = self.quote_answer();
            last_line += &format!(", and extra answers start on {line}: {first}");
            let extra = self.answers.latest();
            self.has_another_format |= self.shape.respell(extra, &mut self.found).is_none();
        }
        self.advise(output);
        output.write(&format!("{last_line}\n"));
        Ok(Verdict::Failed)
    }

    fn advise(&self, output: &mut Output) {
        // No mistake in the rule explains an answer in another format.
        if self.has_another_format {
            output.write(&format!("{}\n", self.shape.remedy()));
        } else if let Some(cause) = self.diagnosis.likely_cause() {
            output.write(&format!("likely cause: {cause}\n"));
        } else if self.wrong > 0 {
            output.write(&format!("next step: {NEXT_STEP}\n"));
        }
    }
}

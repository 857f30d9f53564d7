//! Warnings about a table that is legal, but may not be read as it was meant.

use std::collections::VecDeque;

use anyhow::{Error, anyhow};

use crate::input::lines::LineNumber;

#[derive(Default)]
pub struct Warnings {
    /// Each kind is said once for an input.
    said: Vec<&'static str>,
    waiting: VecDeque<Error>,
}

impl Warnings {
    pub fn add(&mut self, line: LineNumber, warning: &'static str) {
        if !self.said.contains(&warning) {
            self.said.push(warning);
            self.waiting.push_back(anyhow!("{line}: {warning}"));
        }
    }

    pub fn take_next(&mut self) -> Option<Error> {
        self.waiting.pop_front()
    }
}

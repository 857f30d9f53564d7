//! Where bytes come from.

use std::io::{self, ErrorKind, IsTerminal, Read};

use anyhow::{Context, Result};

use crate::streams::strict;

pub struct Source {
    stream: Box<dyn Read>,
    pub is_terminal: bool,
}

impl Source {
    pub fn stdin() -> Result<Self> {
        Ok(Self {
            stream: Box::new(strict(io::stdin()).context("cannot read stdin")?),
            is_terminal: io::stdin().is_terminal(),
        })
    }

    pub(super) fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match self.stream.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome.context("cannot read stdin"),
            }
        }
    }
}

//! Where bytes come from: stdin or a named file.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::message::file_name;
use crate::streams::strict;

pub struct Source {
    stream: Box<dyn Read>,
    /// Goes before each fault. Cases on stdin have none.
    pub name: Option<String>,
}

impl Source {
    pub fn stdin() -> Result<Self> {
        let stream = Box::new(strict(io::stdin()).context("cannot read stdin")?);
        Ok(Self { stream, name: None })
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        // Unix opens a folder, and fails only at the first read.
        if path.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        Ok(Self {
            stream: Box::new(File::open(path)?),
            name: Some(file_name(path.as_os_str())),
        })
    }

    pub fn is_typed(&self) -> bool {
        self.name.is_none() && io::stdin().is_terminal()
    }

    pub(super) fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match self.stream.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome if self.name.is_some() => return outcome.context("cannot be read"),
                outcome => return outcome.context("cannot read stdin"),
            }
        }
    }

    pub fn blame<T>(&self, outcome: Result<T>) -> Result<T> {
        match &self.name {
            Some(name) => outcome.with_context(|| name.clone()),
            None => outcome,
        }
    }
}

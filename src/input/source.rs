//! Where lines come from, as messages name it.

use anyhow::Error;

/// Each has the name of its file, or none for stdin.
pub enum Source {
    Cases(Option<String>),
    /// With `--check`, where the cases are one of two inputs.
    CheckedCases(Option<String>),
    Answers(Option<String>),
}

impl Source {
    /// Puts the source's name before a fault. Stdin needs none when it is the only input.
    #[cold]
    pub fn blame(&self, fault: Error) -> Error {
        match self {
            Self::Cases(None) => fault,
            Self::CheckedCases(None) => fault.context("the cases on stdin"),
            Self::Answers(None) => fault.context("the answers"),
            Self::Cases(Some(file))
            | Self::CheckedCases(Some(file))
            | Self::Answers(Some(file)) => fault.context(file.clone()),
        }
    }

    pub fn read_failure(&self) -> &'static str {
        match self {
            Self::Cases(None) => "cannot read stdin",
            _ => "cannot be read",
        }
    }

    /// What one line should hold.
    pub fn item(&self) -> &'static str {
        match self {
            Self::Cases(_) | Self::CheckedCases(_) => "pair",
            Self::Answers(_) => "answer",
        }
    }
}

//! The three ways in which an input can hold its cases.

use anyhow::{Context, Error, Result};

use super::judge::Judge;
use super::lines::Line;
use super::pairs::{self, Progress};
use super::table::Table;
use crate::game::Pair;

pub enum Layout {
    Judge(Judge),
    Pairs,
    Table(Table),
}

impl Layout {
    /// Pairs and tables stay as they were after a bad line, so that a terminal can go on.
    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<Progress> {
        match self {
            Self::Judge(judge) => judge.read_line(line, pair).context(line.number),
            Self::Pairs => pairs::read_line(line, pair).context(line.number),
            // A row's faults name its first line, which may not be this one.
            Self::Table(table) => table.read_line(line, pair),
        }
    }

    /// Where the text starts that was refused on reading this line.
    pub fn start_of_refused<'a>(&'a self, line: Line<'a>) -> Line<'a> {
        match self {
            Self::Judge(_) | Self::Pairs => line,
            Self::Table(table) => table.start_of_row(line),
        }
    }

    /// Only a table's rows have cells to show.
    pub fn show_refused(&self, fault: Error) -> Error {
        match self {
            Self::Judge(_) | Self::Pairs => fault,
            Self::Table(table) => table.show_refused(fault),
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        match self {
            Self::Judge(judge) => judge.finish(),
            Self::Pairs => Ok(()),
            Self::Table(table) => table.finish(),
        }
    }
}

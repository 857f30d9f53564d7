//! The table layout: the two code cells of each row.

mod columns;
mod ditto;
mod given_name;
mod lost_rows;
mod names;
pub mod open_cell;
mod ragged;
mod row;
pub mod shown_row;

use std::fmt::{self, Display};

use anyhow::{Context, Error, Result, bail, ensure};

use crate::game::{Color, Game, Pair};
use crate::input::lines::Line;
use crate::input::pairs::Progress;
pub use columns::Columns;
use given_name::without_white_space;
pub use lost_rows::reads_as_unspaced_row;
pub use names::{ColumnNames, is_usual_name};
use row::content;
pub use row::{Row, SEPARATORS, Separator, holds_code, is_cell_separator};

pub struct Table {
    columns: Columns,
    /// With `--columns`, the two names may be valid codes, and a second header a valid row.
    names_as_codes: Option<(Vec<Color>, Vec<Color>)>,
    /// The latest one, which at first is the header.
    row: Row,
}

impl Table {
    pub fn new(game: &Game, header: Row, columns: Columns) -> Result<Self> {
        ditto::check_header(&header)?;
        lost_rows::check(game, columns, &header)?;
        Ok(Self {
            columns,
            names_as_codes: names_as_codes(game, columns, &header),
            row: header,
        })
    }

    pub fn read_line(&mut self, line: Line, pair: &mut Pair) -> Result<Progress> {
        self.row.check_room(line.bytes.len())?;
        self.row.push(line);
        if self.row.is_open() || self.row.is_blank() {
            return Ok(Progress::NoPairYet);
        }
        self.read_row(pair).context(self.row.first_line())?;
        Ok(Progress::PairFinished)
    }

    /// The first line of the row that this line, the latest one read, belongs to.
    pub fn start_of_row<'a>(&'a self, line: Line<'a>) -> Line<'a> {
        let row = &self.row;
        // A row that is still open was refused for its length, before it took this line.
        let starts_above = row.has_line_break() || row.is_open();
        match Line::first_of(row.bytes(), row.first_line()) {
            Some(first) if starts_above => first,
            _ => line,
        }
    }

    /// Ends the latest line's fault with its row's cells, unless a quote has yet to close.
    #[cold]
    pub fn show_refused(&self, fault: Error) -> Error {
        if self.row.is_open() {
            return fault;
        }
        shown_row::with_cells(fault, &self.row)
    }

    /// Refuses an open row that a line of this length would take past the limit.
    pub fn check_room(&self, line_bytes: usize) -> Result<()> {
        self.row.check_room(line_bytes)
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<()> {
        if self.row.is_open() {
            bail!("{}: a quote never closes", self.row.first_line());
        }
        Ok(())
    }

    pub fn columns(&self) -> Columns {
        self.columns
    }

    pub fn separator(&self) -> Separator {
        self.row.separator()
    }

    /// Never inlined, as that would make short rows about a tenth slower.
    #[inline(never)]
    fn read_row(&self, pair: &mut Pair) -> Result<()> {
        let Self { row, columns, .. } = self;
        ensure!(
            !row.is_broken(),
            "text after a closing quote; close each quoted cell, and double any quote inside it"
        );
        let ([solution, guess], cells) = columns.code_cells(row.cells());
        ditto::check_row(*columns, row, cells)?;
        lost_rows::check(pair.game(), *columns, row)?;
        if cells > columns.count {
            ragged::check_long_row(pair.game(), *columns, row, cells)?;
        }
        let (solution, guess) = (content(solution)?, content(guess)?);
        for (role, code) in [("solution", solution), ("guess", guess)] {
            ensure!(
                !code.is_empty(),
                "the {role} cell is empty; fill it in, or delete the row"
            );
        }
        pair.read(solution.as_bytes(), guess.as_bytes())?;
        if cells < columns.count {
            ragged::check_short_row(pair.game(), *columns, row, cells)?;
        }
        ensure!(!self.spells_the_names(pair), HeaderOrCase);
        Ok(())
    }

    /// Whether the pair's codes are the header's two column names, in either order.
    /// They are compared as codes, which is much faster than comparing them as text.
    fn spells_the_names(&self, pair: &Pair) -> bool {
        let Some((one, other)) = &self.names_as_codes else {
            return false;
        };
        pair.codes() == (one, other) || pair.codes() == (other, one)
    }
}

/// The header's two column names, if both are valid codes.
fn names_as_codes(game: &Game, columns: Columns, header: &Row) -> Option<(Vec<Color>, Vec<Color>)> {
    let ([solution, guess], _) = columns.code_cells(header.cells());
    let solution: String = without_white_space(content(solution).ok()?).collect();
    let guess: String = without_white_space(content(guess).ok()?).collect();
    let mut names = Pair::new(game);
    names.read(solution.as_bytes(), guess.as_bytes()).ok()?;
    let (solution, guess) = names.codes();
    Some((solution.into(), guess.into()))
}

/// A type of its own, so that the reader does not go on to call the row a header outright.
#[derive(Debug)]
pub struct HeaderOrCase;

impl Display for HeaderOrCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            "could be a second header or a case; \
             if it is a header, delete it; if a case, rename the columns",
        )
    }
}

impl std::error::Error for HeaderOrCase {}

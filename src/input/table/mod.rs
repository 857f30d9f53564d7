//! The table layout: the two code cells of each row.

mod columns;
mod lost_rows;
mod row;
mod warnings;

use anyhow::{Context, Result, bail, ensure};

use crate::game::{Color, Game, Pair};
use crate::input::lines::Line;
use crate::input::pairs::{self, Progress};
use crate::input::words::{Words, has_word};
use columns::CodeColumns;
pub use columns::ColumnNames;
pub use lost_rows::check_title;
pub use row::Row;
use row::content;
pub use warnings::Warnings;

const SECOND_HEADER: &str = "scored, but it looks like a second header";

pub struct Table {
    columns: CodeColumns,
    header_cells: usize,
    /// With `--columns`, the two names may be valid codes, and then a second header is not refused.
    names_as_codes: Option<(Vec<Color>, Vec<Color>)>,
    spacing: Spacing,
    /// The latest one, which at first is the header.
    row: Row,
}

#[derive(PartialEq)]
pub enum Spacing {
    Strict,
    /// Under `,solution,guess`, two words in their columns are a pair whatever separators
    /// surround them, as in the pairs layout. Users' files may rely on that, so extra empty
    /// cells are no error in such a row.
    Loose,
}

impl Table {
    pub fn new(game: &Game, header: Row, columns: CodeColumns, spacing: Spacing) -> Self {
        let mut table = Self {
            columns,
            header_cells: header.cells().count(),
            names_as_codes: None,
            spacing,
            row: header,
        };
        let mut names = Pair::new(game);
        if table.read_row(&table.row, &mut names).is_ok() {
            let (solution, guess) = names.codes();
            table.names_as_codes = Some((solution.into(), guess.into()));
        }
        table
    }

    pub fn read_line(
        &mut self,
        line: Line,
        pair: &mut Pair,
        warnings: &mut Warnings,
    ) -> Result<Progress> {
        if self.spacing == Spacing::Loose && !self.row.is_open() && self.is_loose(line) {
            return pairs::read_line(line, pair).context(line.number);
        }
        self.row.check_room(line.bytes.len())?;
        self.row.push(line);
        if self.row.is_open() || !has_word(self.row.bytes()) {
            return Ok(Progress::NoPairYet);
        }
        self.check_for_lost_rows(pair.game(), warnings);
        self.read_row(&self.row, pair)
            .context(self.row.first_line())?;
        if self.spells_the_names(pair) {
            warnings.add(self.row.first_line(), SECOND_HEADER);
        }
        Ok(Progress::PairFinished)
    }

    /// The first line of the row that this line, the latest one read, belongs to.
    pub fn start_of_row<'a>(&'a self, line: Line<'a>) -> Line<'a> {
        let row = &self.row;
        let starts_above =
            row.is_open() || (row.has_line_break() && row.last_line() == line.number);
        match Line::first_of(row.bytes(), row.first_line()) {
            Some(first) if starts_above => first,
            _ => line,
        }
    }

    /// Looks at the latest row.
    pub fn check_for_lost_rows(&self, game: &Game, warnings: &mut Warnings) {
        lost_rows::check_row(game, &self.row, self.columns, warnings);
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

    /// Whether this line alone would be a good row.
    pub fn fits(&self, game: &Game, line: Line) -> bool {
        let row = Row::new(self.row.separator(), line);
        !row.is_open() && self.read_row(&row, &mut Pair::new(game)).is_ok()
    }

    /// Whether the line has no word, or just one in each code column.
    fn is_loose(&self, line: Line) -> bool {
        let separator = self.row.separator().byte;
        let is_filled = |column| {
            let mut cells = line.bytes.split(|&byte| byte == separator);
            cells.nth(column).is_some_and(has_word)
        };
        match Words::of(line.bytes) {
            Ok(Words::None) => true,
            Ok(Words::Two(..)) => is_filled(self.columns.solution) && is_filled(self.columns.guess),
            _ => false,
        }
    }

    /// Whether the pair's codes are the header's two column names, in either order, as in a second
    /// header. The names are compared as codes, which is much faster than comparing them as text.
    /// A second header that has other valid codes in these columns goes unnoticed.
    fn spells_the_names(&self, pair: &Pair) -> bool {
        let Some((one, other)) = &self.names_as_codes else {
            return false;
        };
        pair.codes() == (one, other) || pair.codes() == (other, one)
    }

    fn read_row(&self, row: &Row, pair: &mut Pair) -> Result<()> {
        ensure!(
            !row.is_broken(),
            "text after a closing quote; close each quoted cell, and double any quote inside it"
        );
        // A short row ends in empty cells.
        let mut solution_cell: &[u8] = b"";
        let mut guess_cell: &[u8] = b"";
        let mut cells = 0;
        for cell in row.cells() {
            if cells == self.columns.solution {
                solution_cell = cell;
            } else if cells == self.columns.guess {
                guess_cell = cell;
            }
            cells += 1;
        }
        ensure!(
            cells <= self.header_cells,
            "{cells} cells under a header of {}; put a cell that holds a {} in quotes",
            self.header_cells,
            row.separator().name
        );
        let solution = content(solution_cell)?;
        let guess = content(guess_cell)?;
        ensure!(!solution.is_empty(), "the solution cell is empty");
        ensure!(!guess.is_empty(), "the guess cell is empty");
        pair.read(solution.as_bytes(), guess.as_bytes())
    }
}

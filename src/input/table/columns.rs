//! Where a table's rows have their two codes.

#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    /// Counted from 0, as is `guess`.
    pub solution: usize,
    pub guess: usize,
    /// How many cells the header has.
    pub count: usize,
}

impl Columns {
    /// A solution, a guess, and nothing else.
    pub const PAIR: Self = Self {
        solution: 0,
        guess: 1,
        count: 2,
    };

    /// A row's solution and guess cells, and its number of cells. A short row ends in empty ones.
    pub fn code_cells<'a>(self, row: impl Iterator<Item = &'a [u8]>) -> ([&'a [u8]; 2], usize) {
        let (mut solution, mut guess): (&[u8], &[u8]) = (b"", b"");
        let mut count = 0;
        for cell in row {
            if count == self.solution {
                solution = cell;
            } else if count == self.guess {
                guess = cell;
            }
            count += 1;
        }
        ([solution, guess], count)
    }

    pub fn is_code_column(self, column: usize) -> bool {
        column == self.solution || column == self.guess
    }

    pub fn last_code_column(self) -> usize {
        self.solution.max(self.guess)
    }
}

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

    /// The cell just before each code column, unless that is the other code's.
    pub fn cells_before_codes<'a>(
        self,
        row: impl Iterator<Item = &'a [u8]>,
    ) -> impl Iterator<Item = &'a [u8]> {
        let codes = [self.solution, self.guess];
        row.take(self.solution.max(self.guess))
            .enumerate()
            .filter(move |(column, _)| codes.contains(&(column + 1)) && !codes.contains(column))
            .map(|(_, cell)| cell)
    }
}

//! One reader of checked pairs. Behind it, bytes become lines, and a layout makes pairs of them.
//! Lines and words are also lent to `check`, so that answers are read just as cases are.

mod first_line;
mod layout;
mod lines;
mod table;
mod words;

use anyhow::Result;

use crate::game::{Game, Pair};
use layout::Layout;
pub use lines::{LineNumber, Lines};
pub use words::{Words, quote_words};

pub struct Reader<'a> {
    lines: Lines,
    layout: Layout,
    /// The end of the count, or of the header and its title.
    skip_through: LineNumber,
    pair: Pair<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, lines: Lines) -> Self {
        Self {
            lines,
            layout: Layout::Unknown,
            skip_through: LineNumber(0),
            pair: Pair::new(game),
        }
    }

    /// Waits for more input. False once it has ended where its layout allows.
    pub fn read_block(&mut self) -> Result<bool> {
        let more = self.refill();
        self.lines.blame(more)
    }

    /// The block's next pair. This never waits. After an error, it goes on as if the bad
    /// line had been empty.
    pub fn next_pair(&mut self) -> Result<Option<&Pair<'a>>> {
        let found = self.advance();
        Ok(self.lines.blame(found)?.then_some(&self.pair))
    }

    fn refill(&mut self) -> Result<bool> {
        if let Layout::Table(table) = &self.layout {
            table.check_room(self.lines.unfinished_bytes())?;
        }
        let more = self.lines.read_block("pair")?;
        if !more {
            self.layout.finish()?;
        }
        Ok(more)
    }

    /// True when `self.pair` holds the next case.
    fn advance(&mut self) -> Result<bool> {
        while let Some(line) = self.lines.next_line() {
            if matches!(self.layout, Layout::Unknown) && words::has_word(line.bytes) {
                (self.layout, self.skip_through) = first_line::choose_layout(self.pair.game, line)?;
            }
            if line.number > self.skip_through && self.layout.read_line(line, &mut self.pair)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The fast path's door, open between cases. `read` gets the block's unread lines and a
    /// judge file's count of cases left, and returns the bytes and the lines that it has read.
    pub fn lend(&mut self, read: impl FnOnce(&[u8], Option<&mut u64>) -> (usize, u64)) {
        if let Layout::Plain(plain) = &mut self.layout {
            if plain.solution_line.is_none() {
                self.lines.lend(|text| read(text, plain.left.as_mut()));
            }
        }
    }
}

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
    pair: Pair<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, lines: Lines) -> Self {
        Self {
            lines,
            layout: Layout::Unknown,
            pair: Pair::new(game),
        }
    }

    /// Waits for more input. False once it has ended where its layout allows.
    pub fn read_block(&mut self) -> Result<bool> {
        if let Layout::Table(table) = &self.layout {
            let room = table.check_room(self.lines.unfinished_bytes());
            self.lines.blame(room)?;
        }
        match self.lines.read_block("pair") {
            Ok(false) => self.lines.blame(self.layout.finish().map(|()| false)),
            more => self.lines.blame(more),
        }
    }

    /// The block's next pair. This never waits. After an error, it goes on as if the bad
    /// line had been empty.
    pub fn next_pair(&mut self) -> Result<Option<&Pair<'a>>> {
        while let Some(line) = self.lines.next_line() {
            match self.layout.read_line(line, &mut self.pair) {
                Ok(false) => {}
                outcome => return self.lines.blame(outcome).map(|_| Some(&self.pair)),
            }
        }
        Ok(None)
    }

    /// The fast path's door, open between cases. `read` gets the block's unread lines and a
    /// judge file's count of cases left, and returns the bytes and the lines that it has read.
    pub fn lend(&mut self, read: impl FnOnce(&[u8], Option<&mut u64>) -> (usize, u64)) {
        match &mut self.layout {
            Layout::Pairs => self.lines.lend(|text| read(text, None)),
            Layout::Judge(count) => self.lines.lend(|text| read(text, Some(&mut count.left))),
            _ => {}
        }
    }
}

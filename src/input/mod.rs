//! One reader of checked pairs. Behind it, bytes become lines, and a layout makes pairs of them.
//! Lines and words are also lent to `check`, so that answers are read just as cases are.

mod first_line;
mod header;
mod judge;
mod layout;
mod lines;
mod pairs;
mod source;
mod table;
mod title;
mod words;

use anyhow::{Error, Result};

use crate::game::{Game, Pair};
use first_line::{choose_layout, sets_the_layout};
use layout::Layout;
pub use lines::{LineNumber, Lines, Span};
use pairs::Progress;
pub use source::Source;
pub use table::ColumnNames;
pub use words::{Words, has_word, quote_words, text};

pub struct Reader<'a> {
    lines: Lines,
    column_names: ColumnNames,
    /// None until a line sets it.
    layout: Option<Layout>,
    /// The lines before this one are the count, or the header and its title.
    cases_from: LineNumber,
    pair: Pair<'a>,
}

/// The rest of a block, from the start of a case.
pub struct Unread<'a> {
    pub text: &'a [u8],
    /// Only a judge file has a count.
    pub cases_left: Option<u64>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, lines: Lines, column_names: ColumnNames) -> Self {
        Self {
            lines,
            column_names,
            layout: None,
            cases_from: LineNumber::FIRST,
            pair: Pair::new(game),
        }
    }

    /// Waits for more input. False once it has ended where its layout allows.
    pub fn read_block(&mut self) -> Result<bool> {
        self.read_or_finish()
            .map_err(|fault| self.name_source(fault))
    }

    /// The block's next pair. This never waits.
    pub fn next_pair(&mut self) -> Result<Option<&Pair<'a>>> {
        match self.read_to_next_pair() {
            Ok(Progress::PairFinished) => Ok(Some(&self.pair)),
            Ok(Progress::NoPairYet) => Ok(None),
            Err(fault) => Err(self.name_source(fault)),
        }
    }

    /// In a judge file, the lines after a bad one would pair up wrongly.
    pub fn can_go_past_a_bad_line(&self) -> bool {
        !matches!(self.layout, Some(Layout::Judge(_)))
    }

    pub fn has_ended(&self) -> bool {
        self.lines.has_ended()
    }

    pub fn discard_rest(self) -> Result<()> {
        self.lines.discard_rest()
    }

    fn name_source(&self, fault: Error) -> Error {
        self.lines.source().blame(fault)
    }

    fn read_or_finish(&mut self) -> Result<bool> {
        if let Some(Layout::Table(table)) = &self.layout {
            table.check_room(self.lines.unfinished_bytes())?;
        }
        if self.lines.read_block()? {
            return Ok(true);
        }
        if let Some(layout) = &self.layout {
            layout.finish()?;
        }
        Ok(false)
    }

    fn read_to_next_pair(&mut self) -> Result<Progress> {
        let game = self.pair.game();
        while let Some(line) = self.lines.next_line() {
            if self.layout.is_none() && sets_the_layout(line) {
                let start = choose_layout(game, &self.column_names, line)?;
                self.layout = Some(start.layout);
                self.cases_from = start.cases_from;
            }
            let Some(layout) = &mut self.layout else {
                continue;
            };
            if line.number < self.cases_from {
                continue;
            }
            match layout.read_line(line, &mut self.pair) {
                Ok(Progress::NoPairYet) => {}
                Ok(Progress::PairFinished) => return Ok(Progress::PairFinished),
                Err(fault) => {
                    let refused = layout.start_of_refused(line);
                    header::refuse_among_cases(game, &self.column_names, refused, &fault)?;
                    return Err(layout.show_refused(fault));
                }
            }
        }
        Ok(Progress::NoPairYet)
    }

    /// For the fast path, which takes no table and no half of a case.
    pub fn unread(&self) -> Option<Unread<'_>> {
        let cases_left = match self.layout.as_ref()? {
            Layout::Judge(judge) => Some(judge.whole_cases_left()?),
            Layout::Pairs => None,
            Layout::Table(_) => return None,
        };
        let text = self.lines.unread();
        Some(Unread { text, cases_left })
    }

    /// Moves past the cases that the fast path took from `unread`.
    pub fn skip(&mut self, cases: usize, span: Span) {
        self.lines.skip(span);
        if let Some(Layout::Judge(judge)) = &mut self.layout {
            judge.skip(cases);
        }
    }
}

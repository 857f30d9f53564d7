//! The three symbols in which marks are spelled.

use std::fmt::{self, Display};

use anyhow::{Result, bail, ensure};

use crate::game::{typed_symbols, upper_case};
use crate::score::Mark;

const NOT_A_MARK: &str = "cannot be a mark; write the three together, \
    with no separator, quote or backslash, as in GY-";

#[derive(Clone, Copy)]
pub struct MarkSymbols {
    /// For a hit, a pseudo-hit and a miss: the order of `Mark`.
    symbols: [char; 3],
    /// The same again, if each is one byte, which prints much faster.
    ascii: Option<[u8; 3]>,
}

impl MarkSymbols {
    /// A miss is not `-`, which at the start of a line would read as an option or a formula.
    pub fn usual() -> Self {
        Self::new(['H', 'P', '_'])
    }

    pub fn parse(text: &str) -> Result<Self> {
        let Ok(symbols) = <[char; 3]>::try_from(typed_symbols(text, NOT_A_MARK)?) else {
            bail!("give three characters, for a hit, a pseudo-hit and a miss, as in GY-");
        };
        let [hit, pseudo_hit, miss] = symbols.map(without_case);
        ensure!(
            hit != pseudo_hit && hit != miss && pseudo_hit != miss,
            "the three marks must differ, and by more than letter case"
        );
        Ok(Self::new(symbols))
    }

    fn new(symbols: [char; 3]) -> Self {
        let is_ascii = symbols.iter().all(char::is_ascii);
        let ascii = is_ascii.then(|| symbols.map(|symbol| symbol as u8));
        Self { symbols, ascii }
    }

    pub fn is_ascii(&self) -> bool {
        self.ascii.is_some()
    }

    #[inline(always)]
    pub fn append(&self, marks: &[Mark], text: &mut Vec<u8>) {
        match &self.ascii {
            Some(bytes) => text.extend(marks.iter().map(|&mark| bytes[mark as usize])),
            None => self.append_wide(marks, text),
        }
    }

    #[inline(never)]
    fn append_wide(&self, marks: &[Mark], text: &mut Vec<u8>) {
        for &mark in marks {
            let symbol = self.symbols[mark as usize];
            text.extend(symbol.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }

    /// The mark that this character stands for, in any letter case.
    pub fn read(&self, character: char) -> Option<Mark> {
        // Case is slow to change outside ASCII, and few answers need that.
        self.find(|symbol| symbol.eq_ignore_ascii_case(&character))
            .or_else(|| self.find(|symbol| without_case(symbol) == without_case(character)))
    }

    fn find(&self, is_wanted: impl Fn(char) -> bool) -> Option<Mark> {
        let mut marks = [Mark::Hit, Mark::PseudoHit, Mark::Miss].into_iter();
        marks.find(|&mark| is_wanted(self.symbols[mark as usize]))
    }
}

impl Display for MarkSymbols {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_iter(self.symbols))
    }
}

fn without_case(symbol: char) -> char {
    let is_turkish = false;
    upper_case(symbol, is_turkish)
}

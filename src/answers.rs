//! Pairs to their answers: each is scored and printed, or repeated from memory.

use std::iter::zip;
use std::mem;

use crate::game::packed::PackedPair;
use crate::game::{Game, Pair};
use crate::output::{Format, Printer};
use crate::score::Scorer;

pub struct Answers<'a> {
    scorer: Scorer,
    printer: Printer<'a>,
    unpacked: Pair,
    /// A line for each packed pair: zeros until that pair first turns up.
    remembered: Vec<u8>,
}

impl<'a> Answers<'a> {
    pub fn new(game: &'a Game, format: Format) -> Self {
        Self {
            scorer: Scorer::new(game),
            printer: Printer::new(format, &game.palette),
            unpacked: game.blank_pair(),
            remembered: Vec::new(),
        }
    }

    pub fn print(&mut self, pair: &Pair, text: &mut Vec<u8>) {
        self.printer.print(pair, &self.scorer.score(pair), text);
    }

    pub fn print_packed(&mut self, pairs: &[PackedPair], text: &mut Vec<u8>) {
        // With four slots, every line of a short format is as wide as its sample here.
        match self.printer.format {
            _ if pairs.is_empty() => {}
            Format::Points => self.repeat::<{ "4\n".len() }>(pairs, text),
            Format::Counts => self.repeat::<{ "1 2\n".len() }>(pairs, text),
            Format::Marks => self.repeat::<{ "PHP_\n".len() }>(pairs, text),
            Format::Json | Format::Explain => {
                for &pair in pairs {
                    self.unpack_and_print(pair, text);
                }
            }
        }
    }

    /// Copies each pair's line from memory. A constant width makes that a move or two
    /// instead of a call; inlining would spill the loop's registers.
    #[inline(never)]
    fn repeat<const WIDTH: usize>(&mut self, pairs: &[PackedPair], text: &mut Vec<u8>) {
        let mut remembered = mem::take(&mut self.remembered);
        remembered.resize(WIDTH * PackedPair::COUNT, 0);
        let lines = &mut remembered[..WIDTH * PackedPair::COUNT];
        let mut fresh = Vec::new();
        let start = text.len();
        text.resize(start + WIDTH * pairs.len(), 0);
        for (place, &pair) in zip(text[start..].chunks_exact_mut(WIDTH), pairs) {
            let line = &mut lines[WIDTH * pair.index()..][..WIDTH];
            if line[0] == 0 {
                fresh.clear();
                self.unpack_and_print(pair, &mut fresh);
                line.copy_from_slice(&fresh);
            }
            place.copy_from_slice(line);
        }
        self.remembered = remembered;
    }

    fn unpack_and_print(&mut self, pair: PackedPair, text: &mut Vec<u8>) {
        pair.unpack_into(&mut self.unpacked);
        self.printer
            .print(&self.unpacked, &self.scorer.score(&self.unpacked), text);
    }
}

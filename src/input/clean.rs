//! A shortcut for runs of cleanly written cases, `CODE between CODE end`, in games
//! whose pairs can be packed. It stops at anything else and leaves that line to the
//! general path, so it has no errors of its own.

use std::io::Read;
use std::iter::zip;

use super::layout::Parser;
use super::lines::Lines;
use crate::game::Game;
use crate::game::packed::{PackedPair, Packer, SLOTS};

/// More cases than one read can bring.
const LONGEST_RUN: usize = 8192;

pub struct Shortcut {
    packer: Packer,
    pairs: Box<[PackedPair]>,
}

struct Run {
    cases: usize,
    bytes: usize,
}

impl Shortcut {
    pub fn new(game: &Game) -> Option<Self> {
        Some(Self {
            packer: Packer::new(game)?,
            pairs: vec![PackedPair::default(); LONGEST_RUN].into(),
        })
    }

    /// The pairs of the run that comes next, if any. Moves `lines` and `parser` past them.
    pub fn read(&mut self, lines: &mut Lines<impl Read>, parser: &mut Parser) -> &[PackedPair] {
        let Some(room) = parser.room() else {
            return &[];
        };
        let text = lines.rest();
        let most = room.cases.min(LONGEST_RUN as u64) as usize;
        // What follows the first solution tells how this run is spelled.
        let (run, lines_each) = match *text.get(SLOTS..).unwrap_or_default() {
            [b'\n', ..] if room.two_lines => (self.run(text, b"\n", b"\n", most), 2),
            [b'\r', ..] if room.two_lines => (self.run(text, b"\r\n", b"\r\n", most), 2),
            [between @ (b' ' | b',' | b'\t' | b';'), _, _, _, _, end, ..] => match end {
                b'\r' => (self.run(text, &[between], b"\r\n", most), 1),
                _ => (self.run(text, &[between], b"\n", most), 1),
            },
            _ => return &[],
        };
        lines.skip(run.bytes, run.cases as u64 * lines_each);
        parser.skip(run.cases as u64);
        &self.pairs[..run.cases]
    }

    /// Packs cases for as long as they are spelled this one way. Constant lengths remove
    /// the loop's bounds checks; inlining would spill its registers.
    #[inline(never)]
    fn run<const BETWEEN: usize, const END: usize>(
        &mut self,
        text: &[u8],
        between: &[u8; BETWEEN],
        end: &[u8; END],
        most: usize,
    ) -> Run {
        let pack = |case: &[u8]| {
            let (solution, rest) = case.strip_suffix(end)?.split_first_chunk()?;
            self.packer
                .pack(solution, rest.strip_prefix(between)?.first_chunk()?)
        };
        let length = SLOTS + BETWEEN + SLOTS + END;
        let mut cases = 0;
        for (case, place) in zip(text.chunks_exact(length), &mut self.pairs[..most]) {
            let Some(pair) = pack(case) else { break };
            *place = pair;
            cases += 1;
        }
        Run {
            cases,
            bytes: cases * length,
        }
    }
}

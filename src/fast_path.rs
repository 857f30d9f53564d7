//! All that exists only for speed: runs of clean cases, `CODE between CODE end`.
//!
//! Such cases have one width, so nothing is searched for. Every byte is still checked. A run
//! stops at anything else and leaves it to the reader, which alone reports errors.
//! Outside this file, only `Reader::lend`, `Lines::lend` and `Pair::try_read` exist for it.

use std::iter::zip;

use crate::cli::Cli;
use crate::game::{Game, Pair};
use crate::input::Reader;
use crate::output::Format;
use crate::score::Scorer;

/// Solutions and guesses, not checked yet.
trait Cases<'t>: Iterator<Item = [&'t [u8]; 2]> {}
impl<'t, I: Iterator<Item = [&'t [u8]; 2]>> Cases<'t> for I {}

/// Filling the table takes a millisecond or two, which a short input would not earn back.
const CASES_BEFORE_TABLE: usize = 2000;
const TABLE_COLORS: [char; 4] = ['R', 'G', 'Y', 'B'];
const CRLF: [u8; 2] = *b"\r\n";

pub struct FastPath<'a> {
    is_on: bool,
    fits_table: bool,
    format: Format,
    pair: Pair<'a>,
    scorer: Scorer,
    table: Option<Table>,
    answered: usize,
}

impl<'a> FastPath<'a> {
    pub fn new(cli: &Cli, game: &'a Game) -> Self {
        let is_default_game = game.slots == 4 && game.palette.symbols() == TABLE_COLORS;
        Self {
            // Explanations need `Output::print` to part them, and a check prints no answers.
            is_on: cli.format != Format::Explain && cli.check.is_none(),
            fits_table: is_default_game && cli.format != Format::Json,
            format: cli.format,
            pair: Pair::new(game),
            scorer: Scorer::new(game),
            table: None,
            answered: 0,
        }
    }

    /// Answers the run that comes next, if any, and moves the reader past it.
    pub fn answer_run(&mut self, reader: &mut Reader, out: &mut Vec<u8>) {
        if !self.is_on {
            return;
        }
        reader.lend(|text, left| {
            // What follows the first solution tells how this run is spelled. Only a judge
            // file, which has a count of cases `left`, may give each code a line.
            let length = self.code_bytes(text);
            match (text.get(length).copied(), text.get(2 * length + 1)) {
                (Some(b'\n'), _) if left.is_some() => self.run(text, *b"\n", *b"\n", left, out),
                (Some(b'\r'), _) if left.is_some() => self.run(text, CRLF, CRLF, left, out),
                (Some(gap @ (b' ' | b',' | b'\t' | b';')), end) => match end {
                    Some(b'\r') => self.run(text, [gap], CRLF, left, out),
                    _ => self.run(text, [gap], *b"\n", left, out),
                },
                _ => (0, 0),
            }
        });
    }

    /// Assumes that every symbol is as long as the first, whose first byte tells its length.
    fn code_bytes(&self, text: &[u8]) -> usize {
        self.pair.game.slots * text.first().map_or(1, |byte| byte.leading_ones().max(1)) as usize
    }

    /// Constant lengths let the compiler unroll the work on a case, so each spelling,
    /// common slot count and printed width gets its own copy of a loop.
    #[inline(never)]
    fn run<const BETWEEN: usize, const END: usize>(
        &mut self,
        text: &[u8],
        between: [u8; BETWEEN],
        end: [u8; END],
        cases_left: Option<&mut u64>,
        out: &mut Vec<u8>,
    ) -> (usize, u64) {
        let (slots, code_bytes) = (self.pair.game.slots, self.code_bytes(text));
        let width = 2 * code_bytes + BETWEEN + END;
        let allowed = cases_left.as_deref().copied().unwrap_or(u64::MAX);
        let most = allowed.min((text.len() / width) as u64) as usize;
        let cases = |code_bytes: usize| {
            let chunks = text[..most * width].chunks_exact(2 * code_bytes + BETWEEN + END);
            chunks.map_while(move |case| {
                let (solution, rest) = case.split_at(code_bytes);
                Some([solution, rest.strip_prefix(&between)?.strip_suffix(&end)?])
            })
        };

        if self.fits_table && self.table.is_none() && self.answered + most > CASES_BEFORE_TABLE {
            self.table = Some(self.fill_table());
        }
        // A printed line has 2 bytes as points (`4`), 4 as counts (`1 2`) and 5 as marks.
        let count = match (&mut self.table, self.format, (slots, code_bytes)) {
            (Some(table), Format::Points, (_, 4)) => table.copy::<2>(cases(4), out),
            (Some(table), Format::Counts, (_, 4)) => table.copy::<4>(cases(4), out),
            (Some(table), Format::Marks, (_, 4)) => table.copy::<5>(cases(4), out),
            (_, _, (4, 4)) => self.score(cases(4), 4, out),
            (_, _, (5, 5)) => self.score(cases(5), 5, out),
            _ => self.score(cases(code_bytes), slots, out),
        };
        self.answered += count;
        // No output shows which path a case took, so a debug build tells the tests when they ask.
        if cfg!(debug_assertions) && std::env::var_os("SLOTSCORE_TRACE_FAST_PATH").is_some() {
            crate::streams::print_to_stderr(&format!("{count} {}", self.table.is_some()));
        }
        if let Some(left) = cases_left {
            *left -= count as u64;
        }
        let lines_each = if between.ends_with(b"\n") { 2 } else { 1 };
        (count * width, count as u64 * lines_each)
    }

    /// Any game. Returns how many cases it answered.
    #[inline(always)]
    fn score<'t>(&mut self, cases: impl Cases<'t>, slots: usize, out: &mut Vec<u8>) -> usize {
        let mut count = 0;
        for [solution, guess] in cases {
            if !self.pair.try_read(solution, guess) {
                break;
            }
            // Passes a constant length on to the scorer's loops.
            assert!(self.pair.codes().1.len() == slots);
            self.format.print(&self.scorer.score(&self.pair), out);
            count += 1;
        }
        count
    }

    fn fill_table(&mut self) -> Table {
        let mut codes = [[0; 4]; 256];
        for number in 0..256 {
            let code = [0, 2, 4, 6].map(|shift| TABLE_COLORS[(number >> shift) & 3] as u8);
            codes[hash(u32::from_le_bytes(code))] = code;
        }
        let mut lines = Vec::new();
        for solution in &codes {
            let cases = codes.iter().map(|guess| [&solution[..], guess]);
            self.score(cases, 4, &mut lines);
        }
        Table {
            codes: codes.map(u32::from_le_bytes),
            lines,
            staged: vec![0; 1 << 16],
        }
    }
}

/// All 65,536 answers of the default game, as the scorer and the format gave them.
struct Table {
    /// Each code in upper case, at its `hash`.
    codes: [u32; 256],
    /// One line for each two hashes, all of one width.
    lines: Vec<u8>,
    /// Writing here first spares the loop a check of the output's capacity.
    staged: Vec<u8>,
}

impl Table {
    /// `WIDTH` is that of a line, with its end. Returns how many cases it answered.
    #[inline(always)]
    fn copy<'t, const WIDTH: usize>(&mut self, cases: impl Cases<'t>, out: &mut Vec<u8>) -> usize {
        const CASE_BITS: u32 = 0x2020_2020;
        let lines = &self.lines[..WIDTH << 16];
        let find = |word: &[u8]| {
            let code = u32::from_le_bytes(word.try_into().ok()?) & !CASE_BITS;
            (self.codes[hash(code)] == code).then_some(hash(code))
        };
        let mut count = 0;
        for (place, [solution, guess]) in zip(self.staged.chunks_exact_mut(WIDTH), cases) {
            let (Some(solution), Some(guess)) = (find(solution), find(guess)) else {
                break;
            };
            place.copy_from_slice(&lines[WIDTH * (256 * solution + guess)..][..WIDTH]);
            count += 1;
        }
        out.extend_from_slice(&self.staged[..count * WIDTH]);
        count
    }
}

/// Bits 0 and 4 tell R, G, Y and B apart; one multiplication gathers them from four letters.
fn hash(code: u32) -> usize {
    ((code & 0x1111_1111).wrapping_mul(0x0102_0408) >> 24) as usize
}

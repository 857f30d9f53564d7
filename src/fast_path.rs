//! A second way through the input, only for speed: runs of clean cases, `CODE between CODE end`.
//!
//! Such cases have one width, so nothing is searched for. Every byte is still checked. A run
//! stops at anything else and leaves it to the reader, which alone reports errors.
//! Only `run.rs` calls this file, and no result depends on it. To remove it, delete those calls,
//! and then the few helpers in other files that the compiler reports as unused.
//!
//! Quotes, extra spaces and bare CRs are not clean, so such cases take the slower way.
//! The work is not split among threads, because a single thread already prints the default game's
//! points nearly as fast as the benchmark's `table.c`.

use std::iter::zip;

use crate::cli::Cli;
use crate::game::{Game, Pair};
use crate::input::{Reader, Span, Unread};
use crate::output::{Format, Style};
use crate::score::{HIT_POINTS, PSEUDO_HIT_POINTS, Scorer};

/// Solutions and guesses, not checked yet.
trait Cases<'t>: Iterator<Item = [&'t [u8]; 2]> {}
impl<'t, I: Iterator<Item = [&'t [u8]; 2]>> Cases<'t> for I {}

/// Filling the table takes a millisecond or two, which a short input would not earn back.
const CASES_BEFORE_TABLE: usize = 2000;
const TABLE_COLORS: [char; 4] = ['R', 'G', 'Y', 'B'];
const LF: [u8; 1] = *b"\n";
const CRLF: [u8; 2] = *b"\r\n";

pub struct FastPath<'a> {
    fits_table: bool,
    style: Style,
    pair: Pair<'a>,
    scorer: Scorer,
    table: Option<AnswerTable>,
    /// The cases answered without the table.
    scored: usize,
}

/// What one run did.
pub struct Run {
    method: Method,
    cases: usize,
    span: Span,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Scorer,
    Table,
}

impl<'a> FastPath<'a> {
    pub fn new(cli: &Cli, game: &'a Game, style: Style) -> Option<Self> {
        // A check prints no answers.
        if cli.check.is_some() {
            return None;
        }
        let has_table_width = match style.format {
            Format::Points | Format::Counts => true,
            Format::Marks => style.marks.is_ascii(),
            Format::Json => false,
            // Explanations need `Output::print` to part them.
            Format::Explain => return None,
        };
        let is_default_game = game.slots == 4 && game.palette.symbols() == TABLE_COLORS;
        Some(Self {
            fits_table: is_default_game && has_table_width,
            style,
            pair: Pair::new(game),
            scorer: Scorer::new(game),
            table: None,
            scored: 0,
        })
    }

    /// Answers the run that comes next, if any, and moves the reader past it.
    pub fn answer_run(&mut self, reader: &mut Reader, out: &mut Vec<u8>) -> Option<Run> {
        let unread = reader.unread()?;
        // What follows the first two codes tells how this run is spelled.
        let length = self.code_bytes(unread.text);
        let between = *unread.text.get(length)?;
        let ends_in_cr = unread.text.get(2 * length + 1) == Some(&b'\r');
        // Only a judge file may give each code a line.
        let is_judge = unread.cases_left.is_some();
        let run = match between {
            b'\n' if is_judge => self.run(unread, LF, LF, out),
            b'\r' if is_judge => self.run(unread, CRLF, CRLF, out),
            b' ' | b',' | b'\t' | b';' if ends_in_cr => self.run(unread, [between], CRLF, out),
            b' ' | b',' | b'\t' | b';' => self.run(unread, [between], LF, out),
            _ => return None,
        };
        reader.skip(run.cases, run.span);
        if run.method == Method::Scorer {
            self.scored = self.scored.saturating_add(run.cases);
        }
        Some(run)
    }

    /// Assumes that every symbol is as long as the first, whose first byte tells its length.
    fn code_bytes(&self, text: &[u8]) -> usize {
        let symbol_bytes = text.first().map_or(1, |byte| byte.leading_ones().max(1));
        self.pair.game().slots * symbol_bytes as usize
    }

    /// Constant lengths let the compiler unroll the work on a case, so each spelling,
    /// common slot count and printed width gets its own copy of a loop.
    #[inline(never)]
    fn run<const BETWEEN: usize, const END: usize>(
        &mut self,
        unread: Unread,
        between: [u8; BETWEEN],
        end: [u8; END],
        out: &mut Vec<u8>,
    ) -> Run {
        let Unread { text, cases_left } = unread;
        let slots = self.pair.game().slots;
        let code_bytes = self.code_bytes(text);
        let width = 2 * code_bytes + BETWEEN + END;
        let allowed = cases_left.unwrap_or(u64::MAX);
        let most = allowed.min((text.len() / width) as u64) as usize;
        let cases = |code_bytes: usize| {
            let chunks = text[..most * width].chunks_exact(2 * code_bytes + BETWEEN + END);
            chunks.map_while(move |case| {
                let (solution, rest) = case.split_at(code_bytes);
                Some([solution, rest.strip_prefix(&between)?.strip_suffix(&end)?])
            })
        };

        if self.fits_table && self.table.is_none() && self.scored + most > CASES_BEFORE_TABLE {
            self.table = Some(self.fill_table());
        }
        // A printed line has 2 bytes as points (`4`), 4 as counts (`1 2`) and 5 as ASCII marks.
        const _: () = assert!(
            4 * HIT_POINTS < 10 && 4 * PSEUDO_HIT_POINTS < 10,
            "the fast path's table holds points as one digit, but four slots can earn 10 or more; \
             make `has_table_width` false for points, and then remove this check"
        );
        let (method, count) = match (&mut self.table, self.style.format, (slots, code_bytes)) {
            (Some(table), Format::Points, (_, 4)) => {
                (Method::Table, table.copy::<2>(cases(4), out))
            }
            (Some(table), Format::Counts, (_, 4)) => {
                (Method::Table, table.copy::<4>(cases(4), out))
            }
            (Some(table), Format::Marks, (_, 4)) => (Method::Table, table.copy::<5>(cases(4), out)),
            (_, _, (4, 4)) => (Method::Scorer, self.score(cases(4), 4, out)),
            (_, _, (5, 5)) => (Method::Scorer, self.score(cases(5), 5, out)),
            _ => (Method::Scorer, self.score(cases(code_bytes), slots, out)),
        };
        let lines_each = if between.ends_with(b"\n") { 2 } else { 1 };
        Run {
            method,
            cases: count,
            span: Span {
                lines: count * lines_each,
                bytes: count * width,
            },
        }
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
            self.style.append(&self.scorer.score(&self.pair), out);
            count += 1;
        }
        count
    }

    fn fill_table(&mut self) -> AnswerTable {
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
        AnswerTable {
            codes: codes.map(u32::from_le_bytes),
            lines,
            staged: vec![0; 1 << 16],
        }
    }
}

/// All 65,536 answers of the default game, as the scorer and the format gave them.
struct AnswerTable {
    /// Each code in upper case, at its `hash`.
    codes: [u32; 256],
    /// One line for each two hashes, all of one width.
    lines: Vec<u8>,
    /// Writing here first spares the loop a check of the output's capacity.
    staged: Vec<u8>,
}

impl AnswerTable {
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

/// No output shows which path a case took.
#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use clap::Parser;

    use super::*;
    use crate::arguments;
    use crate::input::{Lines, Source};

    const MANY: usize = CASES_BEFORE_TABLE + 500;

    /// How many of the input's cases were answered in runs by this method.
    fn answered_by(method: Method, options: &str, input: &str) -> usize {
        let cli = Cli::parse_from(format!("slotscore {options}").split_whitespace());
        let game = cli.game();
        let lines = Lines::new(Cursor::new(input.to_owned()), Source::Cases(None));
        let mut reader = Reader::new(&game, lines, cli.column_names());
        let mut fast_path = FastPath::new(&cli, &game, arguments::style(&cli).unwrap()).unwrap();
        let mut runs = Vec::new();
        while reader.read_block().unwrap() {
            while reader.next_pair().unwrap().is_some() {
                runs.extend(fast_path.answer_run(&mut reader, &mut Vec::new()));
            }
        }
        runs.retain(|run| run.method == method);
        runs.iter().map(|run| run.cases).sum()
    }

    fn clean_spellings(solution: &str, guess: &str) -> Vec<String> {
        let mut inputs = Vec::new();
        for end in ["\n", "\r\n"] {
            for between in [end, " ", ",", "\t", ";"] {
                let cases = format!("{solution}{between}{guess}{end}").repeat(MANY);
                inputs.push(format!("0{MANY}{end}{cases}"));
                if between != end {
                    inputs.push(format!("solution,guess{end}{cases}"));
                    inputs.push(cases);
                }
            }
        }
        inputs
    }

    #[test]
    fn every_clean_spelling_is_answered_in_runs() {
        for (options, solution, guess, method) in [
            ("-f points", "RGYB", "rgyb", Method::Table),
            ("-f counts", "rgyb", "YGRR", Method::Table),
            ("-f marks", "RgYb", "BBBB", Method::Table),
            ("--marks GY-", "RGYB", "YGRR", Method::Table),
            ("--marks 🟩🟨⬛", "RGYB", "YGRR", Method::Scorer),
            ("-f json", "RGYB", "ygrr", Method::Scorer),
            ("-c 1-6 -f counts", "3632", "1122", Method::Scorer),
            ("-c A-Z -s 5 -f marks", "DREAD", "added", Method::Scorer),
            ("-c А-Я -s 5 -f marks", "СЛОВО", "волос", Method::Scorer),
            ("-s 7", "RGYBRGY", "ygrrbbb", Method::Scorer),
        ] {
            for input in clean_spellings(solution, guess) {
                // The first case of each read is left to the reader.
                let left_over = MANY - answered_by(method, options, &input);
                assert!(left_over <= 2, "{options}: {:?}", input.lines().nth(1));
            }
        }
    }

    #[test]
    fn a_short_input_is_scored_without_the_table() {
        assert_eq!(
            answered_by(Method::Scorer, "", &"RGYB YGRR\n".repeat(10)),
            9
        );
    }

    /// The tests that compare the two paths rely on this.
    #[test]
    fn a_space_before_each_line_turns_the_fast_path_off() {
        let indented = " RGYB YGRR\n".repeat(MANY);
        assert_eq!(answered_by(Method::Scorer, "", &indented), 0);
        assert_eq!(answered_by(Method::Table, "", &indented), 0);
    }
}

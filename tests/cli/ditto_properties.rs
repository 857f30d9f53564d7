//! Seeded untidy tables with ditto marks in any cells.

use crate::oracle::{self, Pair};
use crate::random::Random;
use crate::support::{ditto_marks, prints, run};

const MARK: &str = "\"";

struct Game {
    colors: &'static str,
    slots: usize,
}

const GAMES: [Game; 2] = [
    Game {
        colors: "RGYB",
        slots: 4,
    },
    Game {
        colors: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        slots: 5,
    },
];

/// In Wordle, `Alice` and `close` are codes.
const NOTES: [&str; 5] = ["Ann", "Alice", "close", "well done", ""];

struct Row {
    cells: Vec<String>,
    /// None if the row lacks a valid code, and so has no score.
    pair: Option<Pair>,
}

impl Row {
    fn new(random: &mut Random, game: &Game, header: &[&str], marks_percent: usize) -> Self {
        let (solution, guess) = random.pairs(game.colors, game.slots, 1).remove(0);
        let mut cells = Vec::from_iter(header.iter().map(|&name| match name {
            "solution" => solution.clone(),
            "guess" => guess.clone(),
            _ => random.pick(&NOTES).into(),
        }));
        let code_columns =
            ["solution", "guess"].map(|role| header.iter().position(|&name| name == role).unwrap());
        match random.below(20) {
            // A typo.
            0 => cells[random.pick(&code_columns)].truncate(3),
            // An absent player.
            1 => cells[random.pick(&code_columns)].clear(),
            2 => code_columns.iter().for_each(|&at| cells[at].clear()),
            _ => {}
        }
        for (column, cell) in cells.iter_mut().enumerate() {
            // A mark in a code's place is always refused, so it must be rare for tables to get far.
            let odds = if code_columns.contains(&column) {
                500
            } else {
                100
            };
            if random.below(odds) < marks_percent {
                *cell = MARK.into();
            }
        }
        if random.below(3) == 0 {
            cells.truncate(1 + random.below(header.len()).max(random.below(header.len())));
        }
        let has_both_codes =
            code_columns.map(|column| cells.get(column)) == [Some(&solution), Some(&guess)];
        let pair = has_both_codes.then_some((solution, guess));
        Self { cells, pair }
    }

    fn empty(random: &mut Random, columns: usize) -> Self {
        let cells = vec![String::new(); random.pick(&[1, columns])];
        Self { cells, pair: None }
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    fn has_only_marks(&self) -> bool {
        !self.is_empty()
            && self
                .cells
                .iter()
                .all(|cell| cell.is_empty() || cell == MARK)
    }
}

/// Two shapes that can still lose a row, as they are also ordinary CSV. A row of nothing but ditto
/// marks may read as empty. Two short rows may be joined by a mark at the first one's end and
/// another at the second one's start, which read as a note that is just a line break.
fn is_left_out(rows: &[Row], columns: usize) -> bool {
    let filled = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()));
    let are_joined = |above: &[String], below: &[String]| {
        above.len().max(below.len()) < columns && above[above.len() - 1] == MARK && below[0] == MARK
    };
    rows.iter().any(Row::has_only_marks)
        || filled
            .windows(2)
            .any(|two| are_joined(&two[0].cells, &two[1].cells))
}

/// Spaces a row in a way of its own. A ditto mark may go without the space before it.
fn typed(random: &mut Random, cells: &[impl AsRef<str>], separator: &str) -> String {
    let (before, after) = random.pick(&[("", ""), ("", ""), (" ", ""), (" ", " ")]);
    let spaced = cells.iter().enumerate().map(|(column, cell)| {
        let cell = cell.as_ref();
        let is_spaced = column > 0 && (cell != MARK || random.pick(&[false, true]));
        format!("{}{cell}{after}", if is_spaced { before } else { "" })
    });
    Vec::from_iter(spaced).join(separator) + "\n"
}

/// Other seeds can, rarely, join a short row to a full one by a line break alone.
/// `ditto_marks.rs` has an example of that, and of each shape that is left out.
#[test]
fn these_tables_with_ditto_marks_are_refused_or_scored_whole_and_rightly() {
    let (mut scored_with_marks, mut refused_for_marks) = (0, 0);
    for seed in 0..3000 {
        let mut random = Random(seed);
        let game = &GAMES[random.below(2)];
        let separator = random.pick(&[",", ";", "\t"]);
        let mut header = vec!["note"; random.below(5)];
        for name in ["solution", "guess"] {
            header.insert(random.below(header.len() + 1), name);
        }
        let marks_percent = random.pick(&[10, 20, 40, 70]);
        let mut rows = Vec::new();
        for _ in 0..2 + random.below(3) {
            rows.push(Row::new(&mut random, game, &header, marks_percent));
            while random.below(4) == 0 {
                rows.push(Row::empty(&mut random, header.len()));
            }
        }
        if is_left_out(&rows, header.len()) {
            continue;
        }

        let mut table = typed(&mut random, &header, separator);
        for row in &rows {
            table += &typed(&mut random, &row.cells, separator);
        }
        let slots = game.slots.to_string();
        let outcome = run(&["-c", game.colors, "-s", &slots, "-f", "json"], &table);

        // JSON shows each score's codes, so a wrong pair cannot pass by chance.
        let cases = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()));
        let pairs = Vec::from_iter(cases.iter().map_while(|row| row.pair.clone()));
        let scores = oracle::lines(&pairs, oracle::json);
        let context = format!("seed {seed}: {table:?} gave {outcome:?}");
        if outcome.status == Some(1) {
            assert!(scores.starts_with(&outcome.stdout), "{context}");
            assert!(outcome.stderr.starts_with("error: line "), "{context}");
            let is_for_marks = |line| outcome.stderr.contains(&ditto_marks(line, separator));
            refused_for_marks += usize::from((2..2 + rows.len()).any(is_for_marks));
        } else {
            assert_eq!(pairs.len(), cases.len(), "{context}");
            assert_eq!(outcome, prints(&scores), "{context}");
            scored_with_marks += usize::from(table.contains(MARK));
        }
    }
    assert!(scored_with_marks >= 25, "{scored_with_marks}");
    assert!(refused_for_marks >= 500, "{refused_for_marks}");
}

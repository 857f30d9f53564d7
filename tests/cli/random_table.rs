//! Seeded tables with the codes in any two columns, and awkward notes in the others.

use crate::oracle::Pair;
use crate::random::Random;

const NOTE_PIECES: &[&str] = &[
    "a", "RGYB", " ", ",", ";", "\t", "\"", "\n", "\r\n", "\r", "é", "guess",
];

pub struct RandomTable {
    pub pairs: Vec<Pair>,
    pub code_columns: [usize; 2],
    pub note_columns: Vec<usize>,
    /// The header and then a row for each pair, with their cells as they are written.
    pub rows: Vec<Vec<String>>,
    pub separator: &'static str,
    title: &'static str,
    end: &'static str,
}

impl RandomTable {
    pub fn new(random: &mut Random, cases: usize) -> Self {
        let separator = random.pick(&[",", ";", "\t"]);
        let quoted_percent = random.pick(&[0, 50, 100]);
        let pairs = random.pairs("RGYB", 4, cases);
        let columns = 3 + random.below(4);
        let mut note_columns = Vec::from_iter(0..columns);
        let solution_at = note_columns.remove(random.below(columns));
        let guess_at = note_columns.remove(random.below(columns - 1));

        let solution_name = random.pick(&["solution", "Secret"]);
        let header = (padded(random, solution_name), padded(random, "GUESS"));
        let mut rows = Vec::new();
        for (solution, guess) in [&header].into_iter().chain(&pairs) {
            let cells = (0..columns).map(|column| {
                let cell = match column {
                    _ if column == solution_at => solution.clone(),
                    _ if column == guess_at => guess.clone(),
                    _ if rows.is_empty() => note_heading(random),
                    _ => note(random),
                };
                let must_quote = cell.starts_with('"')
                    || cell.contains(separator)
                    || cell.contains(['\n', '\r']);
                if must_quote || random.below(100) < quoted_percent {
                    format!("\"{}\"", cell.replace('"', "\"\""))
                } else {
                    cell
                }
            });
            rows.push(cells.collect());
        }
        Self {
            pairs,
            code_columns: [solution_at, guess_at],
            note_columns,
            rows,
            title: random.pick(&["", "\u{feff}", "Week 3\n\n"]),
            separator,
            end: random.pick(&["\n", "\r\n", "\r"]),
        }
    }

    pub fn text(&self) -> String {
        self.text_above(self.rows.len())
    }

    /// The number of the row's first line.
    pub fn line_of(&self, row: usize) -> usize {
        let above = self.text_above(row).replace("\r\n", "\n");
        1 + above.matches(['\n', '\r']).count()
    }

    fn text_above(&self, end: usize) -> String {
        let mut text = self.title.to_string();
        for row in &self.rows[..end] {
            text += &row.join(self.separator);
            text += self.end;
        }
        text
    }
}

fn note(random: &mut Random) -> String {
    (0..random.below(5))
        .map(|_| random.pick(NOTE_PIECES))
        .collect()
}

/// Any note but a second `guess`, which is rightly refused. Separators at its ends are not counted,
/// since the remedy for ditto marks removes them.
fn note_heading(random: &mut Random) -> String {
    loop {
        let heading = note(random);
        if heading.trim_matches([' ', ',', ';', '\t', '\n', '\r']) != "guess" {
            return heading;
        }
    }
}

fn padded(random: &mut Random, name: &str) -> String {
    let [before, after] = [(); 2].map(|()| random.pick(&["", "", "", " ", "\n", "\r\n", "\r"]));
    format!("{before}{name}{after}")
}

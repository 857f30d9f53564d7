//! Seeded tables. Valid ones are scored rightly, once any quoted cell that is refused has been mended
//! as advised. Of those with two stray quotes, the ones tried here lose no row.

use crate::cells::{cells_at, with_cells};
use crate::long_output::assert_results;
use crate::oracle;
use crate::random::Random;
use crate::random_table::RandomTable;
use crate::support::{HIDDEN_ROW, WORDLE, ditto_marks, fails, prints, run, run_in, with_files};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Spaces aside, a separator at one end of a quoted cell, and another or a line break at its other.
fn has_ditto_shape(cell: &str, separator: &str) -> bool {
    let Some(quoted) = cell.strip_prefix('"') else {
        return false;
    };
    let spaces = " \t".replace(separator, "");
    let note = quoted[..quoted.len() - 1].trim_matches(|end| spaces.contains(end));
    match (note.starts_with(separator), note.ends_with(separator)) {
        (true, true) => true,
        (true, false) => note.ends_with(LINE_ENDS),
        (false, true) => note.starts_with(LINE_ENDS),
        (false, false) => false,
    }
}

/// No row here is short, so only those of several lines are refused for that shape.
fn rows_of_ditto_shape(table: &RandomTable) -> Vec<usize> {
    let is_refused = |cells: &[String]| {
        cells.iter().any(|cell| cell.contains(LINE_ENDS))
            && cells
                .iter()
                .any(|cell| has_ditto_shape(cell, table.separator))
    };
    Vec::from_iter((0..table.rows.len()).filter(|&row| is_refused(&table.rows[row])))
}

/// Removes the separator at a cell's start or end, as advised, until the row has no such shape.
fn remove_end_separators(table: &mut RandomTable, row: usize) {
    let separator = table.separator;
    for cell in &mut table.rows[row] {
        while has_ditto_shape(cell, separator) {
            let first = cell.find(separator).unwrap();
            let last = cell.rfind(separator).unwrap();
            let is_at_start = cell[1..first].trim_matches([' ', '\t']).is_empty();
            cell.remove(if is_at_start { first } else { last });
        }
    }
}

#[derive(Debug, Default)]
struct Refusals {
    ditto_marks: usize,
    hidden_rows: usize,
}

/// Mends each row that is refused, as advised, and runs the table again.
fn score_whole(mut table: RandomTable, refusals: &mut Refusals, context: &str) {
    // A run for each of a long table's hundreds would be slow, so all but ten are mended at once.
    let mut due = rows_of_ditto_shape(&table);
    for row in due.split_off(due.len().min(10)) {
        remove_end_separators(&mut table, row);
    }
    loop {
        let folder = with_files("random-table", &[("t.csv", table.text().as_bytes())]);
        let outcome = run_in(&folder, &["-f", "marks", "t.csv"], "");
        if (outcome.status, outcome.stderr.as_str()) == (Some(0), "") {
            assert!(due.is_empty(), "{context}: rows {due:?} were scored");
            assert_results(&outcome.stdout, &table.pairs, oracle::marks, context);
            return;
        }
        let scored = outcome.stdout.lines().count();
        let marks = oracle::lines(&table.pairs[..scored], oracle::marks);
        let refusal = |row: usize, mut fault: String| {
            // A header's refusal lists no cells.
            if row > 0 {
                let text = table.rows[row].join(table.separator);
                fault = with_cells(&fault, cells_at(1, &text, table.separator));
            }
            fails(&marks, &format!("t.csv: {fault}"))
        };
        let hidden_in = |row| refusal(row, format!("line {}: {HIDDEN_ROW}", table.line_of(row)));
        let dittos_in = |row| refusal(row, ditto_marks(table.line_of(row), table.separator));
        let row = if outcome == hidden_in(0) || outcome == dittos_in(0) {
            0
        } else {
            scored + 1
        };
        if due.first() == Some(&row) {
            assert_eq!(outcome, dittos_in(row), "{context}");
            remove_end_separators(&mut table, due.remove(0));
            refusals.ditto_marks += 1;
        } else {
            assert_eq!(outcome, hidden_in(row), "{context}");
            assert!(table.rows[row].concat().contains(LINE_ENDS), "{context}");
            for cell in &mut table.rows[row] {
                *cell = cell.replace(LINE_ENDS, " ");
            }
            refusals.hidden_rows += 1;
        }
    }
}

/// Other seeds can, rarely, make a header that has a second reading. `tables.rs` has an example.
#[test]
fn a_valid_table_is_scored_whole_or_refused_for_a_quoted_cell() {
    let (mut rows, mut refusals) = (0, Refusals::default());
    for seed in 0..300 {
        // The long ones take several reads, and so have rows that straddle one.
        let cases = if seed % 20 == 0 { 10_000 } else { 10 };
        let table = RandomTable::new(&mut Random(seed), cases);
        rows += cases;
        score_whole(table, &mut refusals, &format!("seed {seed}"));
    }
    assert!(refusals.ditto_marks >= 200, "{refusals:?}");
    assert!(
        (1..rows / 500).contains(&refusals.hidden_rows),
        "{refusals:?} of {rows}"
    );
}

/// Other seeds can make legal CSV that joins rows. `lost_rows.rs` has examples.
#[test]
fn these_tables_with_two_stray_quotes_are_refused_or_scored_whole() {
    // By whether the table had a typo, and whether it had a short row.
    let mut found = [[0; 2]; 2];
    for seed in 0..2000 {
        let mut random = Random(seed);
        let mut table = RandomTable::new(&mut random, 4);
        let first = 1 + random.below(3);
        let second = first + 1 + random.below(4 - first);
        let [opening, closing] = [(); 2].map(|()| random.pick(&table.note_columns));
        table.rows[first][opening] = random.pick(&["\"", "\"a"]).into();
        table.rows[second][closing] = random.pick(&["\"", "a\"", "a\"b"]).into();

        let [has_typo, is_short] = [(); 2].map(|()| random.pick(&[false, true]));
        if has_typo {
            let (row, column) = (
                random.pick(&[first, second]),
                random.pick(&table.code_columns),
            );
            table.rows[row][column] = random.pick(&["RGY", "RGYBB", "RGXB"]).into();
        }
        if is_short {
            let [solution, guess] = table.code_columns;
            table.rows[second].truncate(1 + solution.max(guess).max(closing));
        }

        let outcome = run(&[], table.text());
        if outcome.status == Some(1) {
            assert!(outcome.stderr.starts_with("error: line "), "seed {seed}");
            found[usize::from(has_typo)][usize::from(is_short)] +=
                usize::from(outcome.stderr.contains(HIDDEN_ROW));
        } else {
            let points = oracle::lines(&table.pairs, oracle::points);
            assert_eq!(outcome, prints(&points), "seed {seed}");
        }
    }
    assert!(
        found.as_flattened().iter().all(|&count| count >= 20),
        "{found:?}"
    );
}

/// Most of the words are Wordle codes. A line of nothing but lone codes would rightly be a row.
fn prose(random: &mut Random) -> String {
    let words = [
        "again",
        "close",
        "guess",
        "right",
        "crane",
        "no",
        "luck",
        "\"\"maybe\"\"",
    ];
    let lines = (0..2 + random.below(3)).map(|_| {
        let mut line = random
            .pick(&[
                "",
                "Again, ",
                "Well; ",
                "Close; ",
                "try plate, slate, grate, ",
                "plate; slate; grate; ",
            ])
            .to_string();
        for _ in 0..=random.below(3) {
            let end = random.pick(&[", ", "; ", ". "]);
            line += &format!("{} {}{end}", random.pick(&words), random.pick(&words));
        }
        line.trim_end().to_string()
    });
    format!("\"{}\"", Vec::from_iter(lines).join("\n"))
}

#[test]
fn tables_with_notes_of_several_lines_of_prose_are_scored_whole() {
    for seed in 0..200 {
        let mut random = Random(seed);
        let separator = random.pick(&[",", ";", "\t"]);
        let mut header = vec!["solution", "guess"];
        header.rotate_left(random.below(2));
        header.insert(random.pick(&[0, 2]), "name");
        header.insert(random.below(4), "note");

        let pairs = random.pairs("ABCDEFGH", 5, 20);
        let rows = oracle::lines(&pairs, |solution, guess| {
            let cells = header.iter().map(|&name| match name {
                "solution" => solution.into(),
                "guess" => guess.into(),
                "name" => random.pick(&["Ann", "Alice", "\"Doe, J\"", ""]).into(),
                _ => prose(&mut random),
            });
            Vec::from_iter(cells).join(separator)
        });
        let table = format!("{}\n{rows}", header.join(separator));
        let marks = oracle::lines(&pairs, oracle::marks);
        assert_eq!(
            run(&WORDLE, &table),
            prints(&marks),
            "seed {seed}:\n{table}"
        );
    }
}

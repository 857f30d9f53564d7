//! Seeded tables: valid ones are scored rightly, and those with stray quotes lose no row.

use crate::long_output::assert_results;
use crate::oracle;
use crate::random::Random;
use crate::random_table::RandomTable;
use crate::support::{HIDDEN_ROW, WORDLE, fails, prints, run, run_in, with_files};

/// Puts each row that is refused on one line, as advised. Returns how many there were.
fn score_whole(mut table: RandomTable, context: &str) -> usize {
    let mut refusals = 0;
    loop {
        let folder = with_files("random-table", &[("t.csv", table.text().as_bytes())]);
        let outcome = run_in(&folder, &["-f", "marks", "t.csv"], "");
        if (outcome.status, outcome.stderr.as_str()) == (Some(0), "") {
            assert_results(&outcome.stdout, &table.pairs, oracle::marks, context);
            return refusals;
        }
        let scored = outcome.stdout.lines().count();
        let marks = oracle::lines(&table.pairs[..scored], oracle::marks);
        let refusal = |row| {
            fails(
                &marks,
                &format!("t.csv: line {}: {HIDDEN_ROW}", table.line_of(row)),
            )
        };
        let row = if outcome == refusal(0) { 0 } else { scored + 1 };
        assert_eq!(outcome, refusal(row), "{context}");
        assert!(table.rows[row].concat().contains(['\n', '\r']), "{context}");
        for cell in &mut table.rows[row] {
            *cell = cell.replace(['\n', '\r'], " ");
        }
        refusals += 1;
    }
}

#[test]
fn a_valid_table_is_scored_whole_or_refused_for_a_quoted_cell() {
    let (mut rows, mut refusals) = (0, 0);
    for seed in 0..300 {
        // The long ones take several reads, and so have rows that straddle one.
        let cases = if seed % 20 == 0 { 10_000 } else { 10 };
        let table = RandomTable::new(&mut Random(seed), cases);
        rows += cases;
        refusals += score_whole(table, &format!("seed {seed}"));
    }
    assert!((1..rows / 500).contains(&refusals), "{refusals} of {rows}");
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

/// Spaces a row in a way of its own. A ditto mark may go without the space before it.
fn space_by_hand(random: &mut Random, cells: &mut [String]) {
    let (before, after) = random.pick(&[("", ""), ("", ""), (" ", ""), (" ", " ")]);
    for (column, cell) in cells.iter_mut().enumerate() {
        if column > 0 && (cell != "\"" || random.pick(&[false, true])) {
            cell.insert_str(0, before);
        }
        cell.push_str(after);
    }
}

#[test]
fn two_ditto_marks_in_one_column_lose_no_row() {
    for seed in 0..1000 {
        let mut random = Random(seed);
        let separator = random.pick(&[",", ";", "\t"]);
        let mut header = vec!["note"; random.below(3)];
        for name in ["solution", "guess", "ditto"] {
            header.insert(random.below(header.len() + 1), name);
        }
        let needed = header.iter().rposition(|&name| name != "note").unwrap() + 1;
        let first = random.below(4);
        let second = first + 1 + random.below(4 - first);
        // Half of these lie past the last row.
        let typo_row = random.below(10);
        let typo_role = random.pick(&["solution", "guess"]);

        let pairs = random.pairs("RGYB", 4, 5);
        let mut names = Vec::from_iter(header.iter().map(|name| name.to_string()));
        space_by_hand(&mut random, &mut names);
        let mut table = names.join(separator);
        let mut faults = Vec::new();
        for (row, (solution, guess)) in pairs.iter().enumerate() {
            let length = random.pick(&[needed, header.len()]);
            let cells = header[..length].iter().map(|&name| match name {
                _ if row == typo_row && name == typo_role => "RGY",
                "solution" => solution,
                "guess" => guess,
                "ditto" if row == first || row == second => "\"",
                _ => random.pick(&["Ann", "well done", ""]),
            });
            let mut cells = Vec::from_iter(cells.map(String::from));
            space_by_hand(&mut random, &mut cells);
            table += &format!("\n{}", cells.join(separator));

            // After a space, a quote opens nothing.
            let opens_a_quote = cells.iter().any(|cell| cell.starts_with('"'));
            if opens_a_quote && row == first {
                faults.push((row, HIDDEN_ROW.to_string()));
            } else if opens_a_quote {
                faults.push((row, "a quote never closes".to_string()));
            } else if row == typo_row {
                let fault = format!("{typo_role} \"RGY\" has 3 slots, expected 4 (see --slots)");
                faults.push((row, fault));
            }
        }
        let expected = match faults.first() {
            Some((row, fault)) => fails(
                &oracle::lines(&pairs[..*row], oracle::points),
                &format!("line {}: {fault}", row + 2),
            ),
            None => prints(&oracle::lines(&pairs, oracle::points)),
        };
        assert_eq!(run(&[], &table), expected, "seed {seed}:\n{table}");
    }
}

/// Most of the words are Wordle codes. A line of nothing but lone codes would rightly be a row,
/// and a separator at the note's end would make its closing quote a ditto mark.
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
    let note = Vec::from_iter(lines).join("\n");
    format!("\"{}.\"", note.trim_end_matches([',', ';', '.']))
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

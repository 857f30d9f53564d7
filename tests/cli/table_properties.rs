//! Seeded tables: a valid one is never scored wrongly, and stray quotes lose a row in silence
//! only in the two kinds of legal CSV that are named here.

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

/// Where a stray quote stands: its row and its column.
type Place = (usize, usize);

/// A quoted note that starts with a separator or a line break is also a closing quote and its
/// row's next cell or end. So its quote pairs with the stray one, and the result is legal CSV.
fn note_may_close_the_quote(table: &RandomTable, opening: Place, closing: Place) -> bool {
    (opening.0..=closing.0).any(|row| {
        let mut cells = table.rows[row].iter().enumerate();
        cells.any(|(column, cell)| {
            let is_between = opening < (row, column) && (row, column) < closing;
            let start = cell.trim_start_matches(['"', ' ']);
            is_between
                && cell.starts_with('"')
                && (start.starts_with(table.separator) || start.starts_with(['\n', '\r', '\t']))
        })
    })
}

/// The second row's code then lies after the quoted cell, just as `Alice` may after a real note.
fn quote_closes_before_a_code(table: &RandomTable, opening: Place, closing: Place) -> bool {
    let mut codes = table.code_columns.iter();
    codes.any(|&code| closing.1 < code && code < opening.1)
}

#[test]
fn two_stray_quotes_lose_no_row_in_silence_but_in_two_rare_kinds_of_legal_csv() {
    // By whether the table had a typo, and whether it had a short row.
    let mut found = [[0; 2]; 2];
    let mut misread = Vec::new();
    for seed in 0..2000 {
        let mut random = Random(seed);
        let mut table = RandomTable::new(&mut random, 4);
        let first = 1 + random.below(3);
        let second = first + 1 + random.below(4 - first);
        let [opening, closing] = [first, second].map(|row| (row, random.pick(&table.note_columns)));
        table.rows[first][opening.1] = random.pick(&["\"", "\"a"]).into();
        table.rows[second][closing.1] = random.pick(&["\"", "a\"", "a\"b"]).into();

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
            table.rows[second].truncate(1 + solution.max(guess).max(closing.1));
        }

        let outcome = run(&[], table.text());
        if outcome.status == Some(1) {
            assert!(outcome.stderr.starts_with("error: line "), "seed {seed}");
            found[usize::from(has_typo)][usize::from(is_short)] +=
                usize::from(outcome.stderr.contains(HIDDEN_ROW));
        } else if outcome != prints(&oracle::lines(&table.pairs, oracle::points)) {
            assert!(
                note_may_close_the_quote(&table, opening, closing)
                    || quote_closes_before_a_code(&table, opening, closing),
                "seed {seed}: {outcome:?}"
            );
            misread.push(seed);
        }
    }
    assert!(misread.len() <= 2, "seeds {misread:?}");
    assert!(
        found.as_flattened().iter().all(|&count| count >= 20),
        "{found:?}"
    );
}

#[test]
fn two_ditto_marks_lose_no_row_that_is_typed_with_spaces() {
    for seed in 0..300 {
        let mut random = Random(seed);
        let separator = random.pick(&[", ", "; ", "\t ", " , "]);
        let mut header = vec!["name"];
        for name in ["solution", "guess", "note", "note"] {
            header.insert(1 + random.below(header.len()), name);
        }
        let needed = header.iter().rposition(|&name| name != "note").unwrap() + 1;
        let first = random.below(4);
        let second = first + 1 + random.below(4 - first);

        let pairs = random.pairs("RGYB", 4, 5);
        let mut table = header.join(separator);
        for (index, (solution, guess)) in pairs.iter().enumerate() {
            let length = random.pick(&[needed, header.len()]);
            let cells = header[..length].iter().map(|&name| match name {
                "solution" => solution.as_str(),
                "guess" => guess.as_str(),
                "name" if index == first || index == second => "\"",
                _ => random.pick(&["Ann", "well done", ""]),
            });
            table += &format!("\n{}", Vec::from_iter(cells).join(separator));
        }
        let before = oracle::lines(&pairs[..first], oracle::points);
        let fault = format!("line {}: {HIDDEN_ROW}", first + 2);
        assert_eq!(
            run(&[], &table),
            fails(&before, &fault),
            "seed {seed}:\n{table}"
        );
    }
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

//! Warnings about rows that are skipped as a title, or folded into a quoted cell.

use crate::oracle;
use crate::random::Random;
use crate::random_table::RandomTable;
use crate::support::{MIB, Outcome, fails, prints, run, run_in, warns, with_files};

const IN_TITLE: &str = "skipped as a title, but it holds two codes";
const IN_CELL: &str = "a quoted cell seems to hold rows; look for a stray quote";

#[test]
fn rows_above_a_later_header_get_one_warning() {
    for rows in [
        &b"Ann,RGYB,YGRR"[..],
        b"Ann,RGYB,YGRR\nBen,RGYB,BBBB",
        b"\"Ann\"; \"rgyb\" ;\xc2\xa0ygrr",
        b"Jos\xe9\tRGYB\t7\tYGRR",
    ] {
        for table in ["solution,guess\nRGYB,GGYR", "guess,code\nGGYR,RGYB"] {
            let input = [b"name,truth,guess\n", rows, b"\n", table.as_bytes()].concat();
            assert_eq!(
                run(&[], input),
                warns("5\n", &format!("line 2: {IN_TITLE}"))
            );
        }
    }
}

#[test]
fn rows_folded_into_a_cell_get_one_warning() {
    let ditto = "RGYB,YGRR,\"\nRGYB,GGYR,x\nRGYB,BBBB,\"\n";
    for (input, stdout, line) in [
        (format!("solution,guess,note\n{ditto}").as_str(), "4\n", 2),
        (&format!("solution,guess,note\n{ditto}{ditto}"), "4\n4\n", 2),
        ("code;n;guess\rRGYB;\"a;BBBB\rRGYB;5\";YGRR", "4\n", 2),
        ("solution,guess,\"note\nRGYB,GGYR,5\"\nRGYB,YGRR,", "4\n", 1),
        ("code\tguess\nRGYB\tYGRR\n\"\tGGYR\n\"\tGGYR", "4\n8\n", 3),
    ] {
        assert_eq!(
            run(&[], input),
            warns(stdout, &format!("line {line}: {IN_CELL}"))
        );
    }
}

#[test]
fn ordinary_titles_and_notes_get_no_warning() {
    for title in ["Week 3,,", "Secret:,RGYB,", "Try RGYB or YGRR, then stop"] {
        let input = format!("{title}\nguess,solution\nYGRR,RGYB");
        assert_eq!(run(&[], input), prints("4\n"), "{title:?}");
    }
    for note in [
        "two\nlines",
        "RGYB,GGYR",
        "RGYB\nGGYR",
        "RGYB,\nGGYR was close",
    ] {
        let input = format!("note,solution,guess,more\n\"{note}\",RGYB,YGRR,\"a\nb\"");
        assert_eq!(run(&[], input), prints("4\n"), "{note:?}");
    }
}

#[test]
fn warnings_name_the_file_and_come_before_a_later_error() {
    let input = b"x;RGYB;BBBB\ncode,guess,note\nRGYB,YGRR,\"\nRGYB,GGYR,\"\nRGYB,,\n";
    let folder = with_files("warned", &[("a.csv", input)]);
    let stderr = format!(
        "warning: a.csv: line 1: {IN_TITLE}\n\
         warning: a.csv: line 3: {IN_CELL}\n\
         error: a.csv: line 5: the guess cell is empty\n"
    );
    assert_eq!(
        run_in(&folder, &["a.csv"], ""),
        Outcome {
            stderr,
            ..fails("4\n", "")
        }
    );
}

#[test]
fn a_cell_that_fills_the_limit_with_short_lines_is_searched_to_its_end() {
    let lines = "a,\n".repeat(MIB / 3 - 20);
    let table = |end| format!("code,guess,note\nRGYB,YGRR,\"{lines}{end}\"");
    assert_eq!(run(&[], table("RGYB")), prints("4\n"));
    assert_eq!(
        run(&[], table("RGYB,GGYR")),
        warns("4\n", &format!("line 2: {IN_CELL}"))
    );
}

#[test]
fn two_stray_quotes_never_give_fewer_results_in_silence() {
    let mut warned = 0;
    for seed in 0..600 {
        let mut random = Random(seed);
        let mut table = RandomTable::new(&mut random, 6);
        let first = 1 + random.below(5);
        let second = first + 1 + random.below(6 - first);
        let opening = random.pick(&["\"", "\"a"]);
        let closing = random.pick(&["\"", "a\"", "a\"b"]);
        for (row, note) in [(first, opening), (second, closing)] {
            let column = random.pick(&table.note_columns);
            table.rows[row][column] = note.into();
        }
        let outcome = run(&[], table.text());
        if outcome.status == Some(1) {
            assert!(outcome.stderr.contains("error: line "), "seed {seed}");
        } else if outcome.stderr.contains(IN_CELL) {
            warned += 1;
        } else {
            let all = oracle::lines(&table.pairs, oracle::points);
            assert_eq!(outcome, prints(&all), "seed {seed}");
        }
    }
    assert!(warned >= 20, "only {warned} tables had rows folded");
}

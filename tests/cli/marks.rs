//! `--marks`: other symbols, for printing and for checking.

use crate::check::check;
use crate::long_output::assert_results;
use crate::oracle;
use crate::support::{assert_mentions, prints, run, stdout_of, usage_error};

#[test]
fn marks_are_printed_in_the_symbols_and_the_case_given() {
    for (symbols, expected) in [
        ("GY-", "YGY-"),
        ("210", "1210"),
        ("gYb", "YgYb"),
        ("-+x", "+-+x"),
        ("A-C", "-A-C"),
        ("🟩🟨⬛", "🟨🟩🟨⬛"),
        ("🟩🟨⬛\u{fe0f}", "🟨🟩🟨⬛"),
    ] {
        let line = prints(&format!("{expected}\n"));
        assert_eq!(run(&["--marks", symbols, "RGYB", "YGRR"], ""), line);
        assert_eq!(run(&["--marks", symbols, "-f", "marks"], "RGYB YGRR"), line);
        assert_eq!(
            stdout_of(&["--marks", symbols, "-f", "json", "RGYB", "YGRR"], ""),
            oracle::json("RGYB", "YGRR").replace("PHP_", expected) + "\n"
        );
    }
}

#[test]
fn symbols_of_any_width_are_right_in_a_file_big_enough_for_the_table() {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    for symbols in ["GY-", "🟩🟨⬛", "зжс", "GY·"] {
        let expected = |solution: &str, guess: &str| {
            oracle::respelled(&oracle::marks(solution, guess), symbols)
        };
        let output = stdout_of(&["--marks", symbols], &cases);
        assert_results(&output, &pairs, expected, symbols);
    }
}

#[test]
fn answers_are_read_in_the_symbols_given_in_any_case() {
    for (symbols, answer) in [
        ("GY-", "YGY-"),
        ("GY-", "ygY-"),
        ("gy-", "YGY-"),
        ("210", " 1210,"),
        ("зжс", "ЖЗжС"),
        ("🟩🟨⬛", "🟨🟩🟨⬛\u{fe0f}"),
    ] {
        assert_eq!(
            check("marks-right", &["--marks", symbols], b"RGYB YGRR", answer),
            prints("1 of 1 answer right\n")
        );
    }
}

#[test]
fn the_report_spells_marks_in_the_symbols_given() {
    let outcome = check(
        "marks-wrong",
        &["--marks", "🟩🟨⬛"],
        b"RGYB YGRR",
        "⬛⬛⬛⬛",
    );
    assert_eq!(outcome.status, Some(3));
    assert_eq!(
        outcome.stdout.lines().next().unwrap(),
        "case 1: expected 🟨🟩🟨⬛, found \"⬛⬛⬛⬛\""
    );
}

#[test]
fn other_than_three_different_symbols_is_bad_usage() {
    for (symbols, cause) in [
        ("", "give three characters"),
        ("GY", "give three characters"),
        ("GY-B", "give three characters"),
        ("GGY", "must differ"),
        ("GYg", "must differ"),
        ("-σς", "must differ"),
        ("G,Y,-", "',' cannot be a mark"),
        ("GY ", "' ' cannot be a mark"),
        ("GY\"", "'\"' cannot be a mark"),
        ("GY\\", "cannot be a mark"),
        ("GY\x1b", "U+001B is invisible"),
    ] {
        assert_mentions(&usage_error(&["--marks", symbols]), &[cause]);
    }
}

#[test]
fn a_format_without_marks_is_bad_usage() {
    for format in ["points", "counts", "explain"] {
        let stderr = usage_error(&["--marks", "GY-", "-f", format]);
        assert_mentions(&stderr, &["--marks goes with the format marks or json"]);
    }
}

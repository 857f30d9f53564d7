//! What may stand around a code on a line may stand around it in either of two arguments.

use crate::cells::with_cells;
use crate::support::{INVISIBLE, fails, not_a_color, prints, run};

/// Each kind alone, and then a run of several.
const SEPARATORS: [&str; 15] = [
    " ",
    "\t",
    "\n",
    "\x0b",
    "\x0c",
    "\r",
    ",",
    ";",
    "\"",
    "\x1a",
    "\u{85}",
    "\u{a0}",
    "\u{3000}",
    "\u{feff}",
    "\u{feff}\" ,;\r\n",
];

#[test]
fn separators_around_either_argument_are_ignored_as_on_stdin() {
    for separator in SEPARATORS {
        for pair in [
            ["_RGYB", "YGRR"],
            ["RGYB_", "YGRR"],
            ["RGYB", "_YGRR"],
            ["RGYB", "YGRR_"],
            ["_RGYB_", "_YGRR_"],
        ] {
            let [solution, guess] = pair.map(|code| code.replace('_', separator));
            let line = format!("{solution} {guess}");
            assert_eq!(run(&[&solution, &guess], ""), prints("4\n"), "{line:?}");
            assert_eq!(run(&[], format!("1\n{line}")), prints("4\n"), "{line:?}");
        }
    }
}

#[test]
fn a_semicolon_in_a_csv_cell_is_part_of_the_code() {
    let stray = not_a_color(r#"line 2: solution "RGYB;": ';' in slot 5"#);
    assert_eq!(
        run(&[], "name,solution,guess\nAnn,RGYB;,YGRR"),
        fails("", &with_cells(&stray, ["Ann", "RGYB;", "YGRR"]))
    );
}

#[test]
fn codes_outside_ascii_are_trimmed_too() {
    let arguments = ["-c", "❤️💚💛💙", "\u{feff}❤️💚💛💙", "💛💚❤❤️\r"];
    assert_eq!(run(&arguments, ""), prints("4\n"));
}

#[cfg(unix)]
#[test]
fn a_loop_of_read_scores_a_file_saved_on_windows() {
    use crate::support::{bash, with_files};
    let script = r#"while read -r s g; do slotscore -- "$s" "$g"; done < pairs"#;
    for saved in [
        "RGYB YGRR\r\nRGYB GGYR\r\n",
        "RGYB YGRR\r\nRGYB GGYR\n",
        "\u{feff}RGYB YGRR\r\nRGYB GGYR\r\n",
    ] {
        let folder = with_files("read-loop", &[("pairs", saved.as_bytes())]);
        assert_eq!(bash(script, &folder), prints("4\n5\n"), "{saved:?}");
    }
}

#[test]
fn a_separator_inside_an_argument_is_refused() {
    for (solution, guess, stray) in [
        ("RGYB", "YG RR", r#"guess "YG RR": ' ' in slot 3"#),
        ("RGYB", "YGRR YGRR", r#"guess "YGRR YGRR": ' ' in slot 5"#),
        (
            "RGYB",
            "YGRR\rGGYR\r",
            r#"guess "YGRR\rGGYR": '\r' in slot 5"#,
        ),
        (
            "RGYB,YGRR",
            "GGYR",
            r#"solution "RGYB,YGRR": ',' in slot 5"#,
        ),
    ] {
        assert_eq!(run(&[solution, guess], ""), fails("", &not_a_color(stray)));
    }
}

#[test]
fn an_argument_of_only_separators_is_an_empty_code() {
    let empty = |role| format!(r#"{role} "" has 0 slots, expected 4 (see --slots)"#);
    for separator in SEPARATORS {
        assert_eq!(run(&[separator, "YGRR"], ""), fails("", &empty("solution")));
        assert_eq!(run(&["RGYB", separator], ""), fails("", &empty("guess")));
    }
}

#[test]
fn only_separators_are_trimmed_and_a_faults_slot_is_counted_without_them() {
    for (guess, message) in [
        (" YGXR\r", not_a_color(r#"guess "YGXR": 'X' in slot 3"#)),
        (" YGRR.\r", not_a_color(r#"guess "YGRR.": '.' in slot 5"#)),
        (
            " \u{200b}YGRR",
            format!(r#"guess "\u{{200b}}YGRR": U+200B {INVISIBLE}"#),
        ),
    ] {
        assert_eq!(run(&["RGYB", guess], ""), fails("", &message));
    }
}

//! An error shows the row that it means, or the row in which a column's name was looked for.

use crate::cells::with_cells;
use crate::support::{
    HIDDEN_ROW, Outcome, ditto_marks, empty_cell, fails, half_a_header, header_or_case,
    not_a_color, prints, run, run_wordle_with_columns, spellings, too_many_cells,
};

const COLUMNS: [&str; 2] = ["--columns", "Secret code,Your guess"];
const NO_HEADER: &str = "line 1: expected a table's header that names the columns \
    \"Secret code\" and \"Your guess\" (see --columns)";
const NO_GUESS: &str = "line 2: the guess cell is empty; fill it in, or delete the row";

/// The row is the sheet's fourth, and starts on line 7.
fn sheet_with(row: &str) -> String {
    format!(
        "Week 3,,,\nPupil,\"Secret\ncode\",\"Your\nguess\",Note\n\
         Ann,RGYB,YGRR,\"came\nlate\"\n{row}\nZoe,RGYB,GGYR,\"left\nearly\"\n"
    )
}

#[test]
fn each_kind_of_faulty_row_shows_its_own_pupil() {
    let short = "line 7: 3 cells under a header of 4, and it is unclear which is missing; \
        give the row all its cells, even empty ones";
    for (row, fault, cells) in [
        (
            "Eli,RGYB,,\"off\n  sick\"",
            "line 7: the guess cell is empty; fill it in, or delete the row",
            r#""Eli", "RGYB", "", "off sick""#,
        ),
        (
            "\"Eli \"\"E\"\"\",,YGRR,",
            "line 7: the solution cell is empty; fill it in, or delete the row",
            r#""Eli \"E\"", "", "YGRR", """#,
        ),
        (
            "Eli,RGYB,YGR,",
            r#"line 7: guess "YGR" has 3 slots, expected 4 (see --slots)"#,
            r#""Eli", "RGYB", "YGR", """#,
        ),
        (
            "Eli,RGXB,YGRR,",
            &not_a_color(r#"line 7: solution "RGXB": 'X' in slot 3"#),
            r#""Eli", "RGXB", "YGRR", """#,
        ),
        ("Gyby,RGYB,YGRR", short, r#""Gyby", "RGYB", "YGRR""#),
        (
            "Eli,RGYB,YGRR,\"so\" late",
            "line 7: text after a closing quote; close each quoted cell, and double any quote inside it",
            r#""Eli", "RGYB", "YGRR", "\"so\" late""#,
        ),
    ] {
        let expected = fails("4\n", &format!("{fault}; the row has {cells}"));
        for saved in spellings(&sheet_with(row)) {
            assert_eq!(run(&COLUMNS, &saved), expected, "{saved:?}");
        }
    }
    assert_eq!(run(&COLUMNS, sheet_with("")), prints("4\n5\n"));
}

#[test]
fn so_does_each_fault_that_depends_on_the_separator() {
    for (separator, name) in [(",", "comma"), (";", "semicolon"), ("\t", "tab")] {
        for (row, fault, cells) in [
            (
                "Doe,Eli,RGYB,YGRR,ok",
                too_many_cells(7, 5, 4, name),
                "Doe|Eli|RGYB|YGRR|ok",
            ),
            (
                "Eli,RGYB,YGRR,\",so\nlate,\"",
                ditto_marks(7, separator),
                "Eli|RGYB|YGRR|,so late,",
            ),
            (
                "Eli,RGYB,YGRR,\"or\n2,RGYB,GGYR\"",
                format!("line 7: {HIDDEN_ROW}"),
                "Eli|RGYB|YGRR|or 2,RGYB,GGYR",
            ),
        ] {
            let fault = with_cells(&fault, cells.replace(',', separator).split('|'));
            for end in ["\n", "\r\n"] {
                let saved = sheet_with(row).replace(',', separator).replace('\n', end);
                assert_eq!(run(&COLUMNS, &saved), fails("4\n", &fault), "{saved:?}");
            }
        }
    }
}

#[test]
fn a_row_that_may_be_a_second_header_shows_its_pupil() {
    assert_eq!(
        run_wordle_with_columns("truth,guess", "name,truth,guess\nEli,truth,guess"),
        fails("", &header_or_case(2, &["Eli", "truth", "guess"]))
    );
}

#[test]
fn a_long_cell_does_not_crowd_out_the_next() {
    let table = "time,name,code,guess\nSaturday 2 January 2027 at 09:30:00 (Central European Time),Eli,RGYB,";
    let cells = r#""Saturday 2 January 2027 at 09:30:00 (Cen...", "Eli", "RGYB", """#;
    assert_eq!(
        run(&[], table),
        fails("", &format!("{NO_GUESS}; the row has {cells}"))
    );
}

#[test]
fn the_first_twelve_cells_are_shown() {
    let twelve = empty_cell(2, "guess", &format!("RGYB,{}", ",x".repeat(10)));
    for (columns, more) in [(12, ""), (13, ", ..."), (100_000, ", ...")] {
        let others = ",x".repeat(columns - 2);
        let table = format!("code,guess{others}\nRGYB,{others}");
        assert_eq!(run(&[], table), fails("", &format!("{twelve}{more}")));
    }
}

#[test]
fn any_cells_leave_an_error_one_printable_line_of_under_1000_characters() {
    let widest = format!("{}\u{10ffff}.", "x".repeat(39));
    for (cell, count, shown) in [
        ("a ".repeat(450_000), 1, "a ".repeat(20) + "..."),
        (
            "\x1b[2J\x07\u{9b}".into(),
            1,
            r"\u{1b}[2J\u{7}\u{9b}".into(),
        ),
        (widest, 12, "x".repeat(39) + r"\u{10ffff}..."),
    ] {
        let row = vec![cell; count].join(",");
        let cells = vec![format!("\"{shown}\""); count].join(", ");
        let header = format!("{}code,guess", ",".repeat(count));
        let no_code = NO_GUESS.replace("guess", "solution");
        for (outcome, message) in [
            (
                run(&[], format!("{header}\n{row}")),
                format!("{no_code}; the row has {cells}"),
            ),
            (
                run(&COLUMNS, &row),
                format!("{NO_HEADER}; line 1 has {cells}"),
            ),
        ] {
            assert_eq!(outcome, fails("", &message));
            assert!(outcome.stderr.len() < 1000, "{}", outcome.stderr);
        }
    }
}

/// The name at this place in the list that ends the error.
fn copied(outcome: &Outcome, place: usize) -> &str {
    let (_, list) = outcome.stderr.rsplit_once(" has ").unwrap();
    list.split('"').nth(2 * place + 1).unwrap()
}

#[test]
fn a_header_that_lacks_a_given_name_shows_one_that_can_be_copied() {
    let fault = r#"line 1: the header names no solution column "Secret code"; choose another with --columns"#;
    for (heading, shown) in [
        ("\"Secret code\n(set by me)\"", "Secret code (set by me)"),
        ("Teacher’s \u{a0}code", "Teacher’s code"),
        ("Teacher's code", "Teacher's code"),
    ] {
        let message = format!(r#"{fault}; the row has "Pupil", "{shown}", "guess""#);
        for saved in spellings(&format!("Pupil,{heading},guess\nAnn,RGYB,YGRR")) {
            let refusal = run(&["--columns", "Secret code,guess"], &saved);
            assert_eq!(refusal, fails("", &message), "{saved:?}");
            let names = format!("{},guess", copied(&refusal, 1));
            assert_eq!(
                run(&["-fmarks", "--columns", &names], &saved),
                prints("PHP_\n")
            );
        }
    }
}

#[test]
fn an_invisible_character_in_a_heading_is_shown() {
    let header = "name,solution\u{200b},guess";
    let fault = half_a_header(1, "solution", header);
    assert!(fault.ends_with(r#""name", "solution\u{200b}", "guess""#));
    for saved in spellings(header) {
        assert_eq!(run(&[], saved), fails("", &fault));
    }
}

#[test]
fn when_neither_name_is_found_both_can_be_copied_from_the_fullest_row() {
    let message = format!(r#"{NO_HEADER}; line 2 has "Pupil", "Secret.code", "Your.guess""#);
    for saved in spellings("Week 3,,\nPupil,Secret.code,Your.guess\nAnn,RGYB,YGRR") {
        let refusal = run(&COLUMNS, &saved);
        assert_eq!(refusal, fails("", &message), "{saved:?}");
        let names = [1, 2].map(|place| copied(&refusal, place)).join(",");
        assert_eq!(
            run(&["-fmarks", "--columns", &names], &saved),
            prints("PHP_\n")
        );
    }
}

#[test]
fn the_fullest_row_is_a_whole_one_among_the_lines_searched() {
    for (table, shown) in [
        ("2024\nKey,Try", r#"line 2 has "Key", "Try""#),
        ("RGYB YGRR\nKey,Try", r#"line 2 has "Key", "Try""#),
        ("\"Week 3\nKey,Try", r#"line 2 has "Key", "Try""#),
        ("\"\",\" \",A\nKey,Try", r#"line 2 has "Key", "Try""#),
        (
            "Key,\"Try\n2\"\nRGYB,YGRR,late",
            r#"line 3 has "RGYB", "YGRR", "late""#,
        ),
        (
            &format!("A{}Key,Try\na,b,c", "\n".repeat(20)),
            r#"line 21 has "Key", "Try""#,
        ),
    ] {
        for saved in spellings(&format!("{table}\n")) {
            let expected = fails("", &format!("{NO_HEADER}; {shown}"));
            assert_eq!(run(&COLUMNS, &saved), expected, "{saved:?}");
        }
    }
    assert_eq!(
        run(&COLUMNS, "Key,\"Try\n(R, G, Y, B)\"\nRGYB,YGRR"),
        fails(
            "",
            &format!(r#"{NO_HEADER}; line 1 has "Key", "Try (R, G, Y, B)""#)
        )
    );
    assert_eq!(run(&COLUMNS, "\"Week 3"), fails("", NO_HEADER));
}

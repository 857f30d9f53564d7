//! CSV and TSV with named columns, and titles above them.

use crate::cells::with_cells;
use crate::support::{HINT, empty_cell, fails, prints, run};

const AFTER_QUOTE: &str =
    "text after a closing quote; close each quoted cell, and double any quote inside it";

#[test]
fn columns_are_found_by_name() {
    for input in [
        "guess,solution\nYGRR,RGYB",
        "Week 3\n\nName;Guess;Secret\n\"Doe; J\";YGRR;RGYB\n;;",
        ",solution,guess\n0,RGYB,YGRR",
        "solution,guess,Remarks\nRGYB,YGRR,well done",
        "ANSWER\tname\tGUESS\nRGYB\tDoe, J; Jr\tYGRR",
        "guess,target\nYGRR,RGYB",
        "guess,Original\nYGRR,RGYB",
        "code,guess\nRGYB,YGRR",
        "note,solution,guess\n\"two\nlines\",RGYB,YGRR",
        "secret,answer,solution,guess\nBBBB,GGGG,RGYB,YGRR",
        "\"a,b,c\";solution;guess\n1,5;RGYB;YGRR",
        "id,\"full\nname\",guess,solution,\"a\r\nnote\"\n1,A,YGRR,RGYB,",
    ] {
        assert_eq!(run(&["-f", "marks"], input), prints("PHP_\n"), "{input:?}");
    }
}

#[test]
fn tables_are_read_as_programs_write_them() {
    for (writer, input) in [
        ("Excel", &b"\xef\xbb\xbfName,Guess,Solution\r\n\"Doe, J\",YGRR,RGYB\r\n,,\r\nB,GGYR,RGYB\r\n"[..]),
        ("Excel, Windows-1252", b"\xdcbung 3;;\r\nSch\xfcler;Guess;Solution\r\nJos\xe9;YGRR;RGYB\r\n\"\xc5\";GGYR;RGYB\r\n"),
        ("Excel for old Macs", b"n\tguess\tsolution\r\"a\rb\"\tYGRR\tRGYB\r\tGGYR\tRGYB"),
        ("pandas", b",solution,guess\n0,RGYB,YGRR\n1,RGYB,GGYR\n"),
        ("R", b"\"\",\"solution\",\"guess\"\n\"1\",\"RGYB\",\"YGRR\"\n\"2\",\"RGYB\",\"GGYR\"\n"),
        ("R's write.csv2", b"\"\";\"solution\";\"guess\"\n\"1\";\"RGYB\";\"YGRR\"\n\"2\";\"RGYB\";\"GGYR\"\n"),
        ("PowerShell", b"\xef\xbb\xbf#TYPE Object\r\n\"Guess\",\"Solution\"\r\n\"YGRR\",\"RGYB\"\r\n\"GGYR\",\"RGYB\"\r\n"),
        ("a mark before a quote", b"\xef\xbb\xbf\"a,b\",guess,solution\n1,YGRR,RGYB\n2,GGYR,\"RGYB\"\x1a"),
        ("a person", b"n, guess , solution \n1, ygrr\t,\xc2\xa0rgyb\n \n2,\" GGYR\n\" ,\"RGYB\" \n;;\n\x1a"),
    ] {
        assert_eq!(run(&[], input), prints("4\n5\n"), "{writer}");
    }
}

#[test]
fn a_row_of_two_lines_gets_one_score() {
    let input = "solution,guess,note\nRGYB,YGRR,\"two\nlines\"\nRGYB,GGYR,";
    assert_eq!(run(&[], input), prints("4\n5\n"));
}

#[test]
fn other_cells_may_hold_anything() {
    for note in [
        "\"two\nlines\"",
        "5\" disk",
        "\"say \"\"hi\"\", then\"",
        "\"\nGGGG next,\n\"",
        "\"\"",
        "\x1b\0",
    ] {
        let input = format!("solution,guess,note\nRGYB,YGRR,{note}\nRGYB,GGYR,\n,,,,,\nRGYB,RGYB");
        assert_eq!(run(&[], input), prints("4\n5\n8\n"), "{note:?}");
    }
}

#[test]
fn a_bad_row_is_refused_by_its_first_line_after_the_results_before_it() {
    let on_line_4 = |fault, cells: &[&str]| with_cells(&format!("line 4: {fault}"), cells);
    for (row, fault) in [
        (
            &b"\"A\nB\",,YGRR"[..],
            empty_cell(4, "solution", "A B,,YGRR"),
        ),
        (b"A,RGYB,\" \"", empty_cell(4, "guess", "A,RGYB,")),
        (b"RGYB,YGRR", empty_cell(4, "guess", "RGYB,YGRR")),
        (b"Total", empty_cell(4, "solution", "Total")),
        // After such text, it is unknown where a cell ends.
        (
            b"\"A\" B,RGYB,YGRR",
            on_line_4(AFTER_QUOTE, &["\"A\" B,RGYB,YGRR"]),
        ),
        (
            b"A,\"RG\"YB,YGRR",
            on_line_4(AFTER_QUOTE, &["A", "\"RG\"YB,YGRR"]),
        ),
        (
            b"A,\"RGYB\" \"\",YGRR",
            on_line_4(AFTER_QUOTE, &["A", "\"RGYB\" \",YGRR"]),
        ),
        (
            b"\"A,RGYB,YGRR\n\"B\",RGYB,YGRR",
            on_line_4(AFTER_QUOTE, &["\"A,RGYB,YGRR \"B\",RGYB,YGRR"]),
        ),
        (
            b"\"A,RGYB,YGRR\nB,RGYB,YGRR",
            "line 4: a quote never closes".into(),
        ),
        (
            b"A,RGYB,YGRR\xa0",
            on_line_4(
                "not UTF-8 text; save the file as text or CSV, in UTF-8",
                &["A", "RGYB", "YGRR\u{fffd}"],
            ),
        ),
        (
            b"\"\n\",RGY,YGRR",
            on_line_4(
                r#"solution "RGY" has 3 slots, expected 4 (see --slots)"#,
                &["", "RGY", "YGRR"],
            ),
        ),
    ] {
        let input = [
            b"name,solution,guess\n\"A\r\nB\",RGYB,YGRR\n",
            row,
            b"\nC,RGYB,GGYR\n",
        ]
        .concat();
        assert_eq!(run(&[], input), fails("4\n", &fault));
    }
}

#[test]
fn filling_in_an_empty_cell_or_deleting_its_row_gives_every_score() {
    let table = |row| {
        run(
            &[],
            format!("name,code,guess\nAnn,RGYB,YGRR\n{row}Cy,RGYB,BBBB"),
        )
    };
    for (row, role) in [
        ("Bo,,GGYR\n", "solution"),
        ("Bo,RGYB,\n", "guess"),
        ("Bo,RGYB\n", "guess"),
    ] {
        assert_eq!(table(row), fails("4\n", &empty_cell(3, role, row)));
    }
    assert_eq!(table("Bo,RGYB,GGYR\n"), prints("4\n5\n2\n"));
    assert_eq!(table(""), prints("4\n2\n"));
}

#[test]
fn an_empty_cell_never_lets_its_neighbor_slide_in() {
    for header in ["id,solution,guess", ",solution,guess"] {
        for (row, role) in [
            ("1002,,4321", "solution"),
            ("1002,4321,", "guess"),
            ("1002,4321", "guess"),
        ] {
            let fault = empty_cell(2, role, row);
            assert_eq!(
                run(&["-c", "0-9"], format!("{header}\n{row}")),
                fails("", &fault)
            );
        }
    }
    for header in [
        "solution,guess,",
        "solution,guess,,",
        "\"solution\",\"guess\",\"\"",
    ] {
        assert_eq!(
            run(&["-c", "0-9"], format!("{header}\n1234,,2024")),
            fails("", &empty_cell(2, "guess", "1234,,2024"))
        );
    }
}

#[test]
fn two_candidates_for_a_column_are_refused() {
    for (header, fault) in [
        (
            "secret,answer,guess",
            r#""secret" and "answer" could be the solution; choose with --columns SOLUTION,GUESS"#,
        ),
        (
            "solution,guess,Solution",
            r#""solution" and "Solution" could be the solution; rename the one that is not the solution"#,
        ),
        (
            "guess,code,guess",
            r#""guess" and "guess" could be the guess; rename the one that is not the guess"#,
        ),
    ] {
        let fault = format!("line 2: both {fault}");
        assert_eq!(
            run(&[], format!("Title\n{header}\nRGYB,RGYB,RGYB\n")),
            fails("", &fault)
        );
    }
}

#[test]
fn rows_under_a_plain_header_may_be_spaced_in_any_way() {
    for input in [
        "solution,guess\nRGYB YGRR\n;RGYB;;GGYR",
        "\"solution\"\t\"guess\"\nRGYB,YGRR\n,,RGYB\tGGYR",
        " solution guess\n\tRGYB YGRR\nRGYB,GGYR",
    ] {
        assert_eq!(run(&[], input), prints("4\n5\n"), "{input:?}");
    }
}

#[test]
fn other_names_or_another_order_make_no_plain_header() {
    for (header, empty) in [("guess,solution", "solution"), ("secret,guess", "guess")] {
        let input = format!("{header}\nRGYB YGRR");
        assert_eq!(
            run(&[], input),
            fails("", &empty_cell(2, empty, "RGYB YGRR"))
        );
    }
}

#[test]
fn a_total_is_scored_only_if_both_its_cells_are_codes() {
    let table = |total| {
        let input = format!("name,solution,guess\nAnn,1234,1234\nTotal,{total},8642");
        run(&["-c", "0-9"], input)
    };
    assert_eq!(table("2468"), prints("8\n4\n"));
    let fault = r#"line 3: solution "12468" has 5 slots, expected 4 (see --slots)"#;
    assert_eq!(
        table("12468"),
        fails("8\n", &with_cells(fault, ["Total", "12468", "8642"]))
    );
}

#[test]
fn an_unnamed_column_makes_a_plain_header_a_tables() {
    for input in [
        "solution,guess,\nRGYB,YGRR,well done",
        "solution;;guess\nRGYB;BBBB;YGRR",
    ] {
        assert_eq!(run(&[], input), prints("4\n"), "{input:?}");
    }
    assert_eq!(
        run(&[], "solution,guess,\nRGYB YGRR"),
        fails("", &empty_cell(2, "guess", "RGYB YGRR"))
    );
    assert_eq!(run(&[], "solution,guess,\nRGYB,YGRR"), prints("4\n"));
}

/// The table is valid, but the other reading is tried first.
#[test]
fn a_header_that_splits_at_another_separator_ends_in_a_refusal() {
    assert_eq!(
        run(&[], "guess\t;\tsolution\nYGRR\tAnn\tRGYB"),
        fails("", &empty_cell(2, "solution", "YGRR Ann RGYB"))
    );
}

#[test]
fn a_title_is_skipped_up_to_twenty_lines() {
    let table = "guess;solution\nYGRR;RGYB\n";
    for title in [
        "Week 3\n",
        "sep=;\n",
        "\"Week 3\"\n",
        "Scores\n2026\nRGYB\n",
        &format!("\n\nA{}", "\n".repeat(20)),
    ] {
        assert_eq!(
            run(&[], format!("{title}{table}")),
            prints("4\n"),
            "{title:?}"
        );
        assert_eq!(
            run(&[], format!("{title}solution guess\nRGYB YGRR")),
            prints("4\n")
        );
    }
    let fault = format!(r#"line 1: expected a solution and a guess, found 1 word: "A"; {HINT}"#);
    assert_eq!(
        run(&[], format!("A{}{table}", "\n".repeat(21))),
        fails("", &fault)
    );
}

//! A header among the cases, as after `cat a.csv b.csv`, or under a title that reads as a count.

use crate::cells::with_cells;
use crate::support::{
    AMONG_CASES, MIB, fails, header_or_case, prints, run, run_in, run_wordle_with_columns,
    too_many_cells, with_files, with_stdin_left_open,
};

#[test]
fn any_header_is_called_one_in_any_layout() {
    for two_lines in [
        "solution,guess\nRGYB,YGRR\n",
        "\nRGYB YGRR\n",
        "1\nRGYB YGRR\n",
        "2\nRGYB YGRR\n",
        "name,solution,guess\nAnn,RGYB,YGRR\n",
        "guess;secret\r\nYGRR;RGYB\r\n",
        ",solution,guess\n0,RGYB,YGRR\n",
    ] {
        for header in [
            &b"solution,guess"[..],
            b"Solution Guess",
            b",solution,guess",
            b"name,solution,guess",
            b"\xef\xbb\xbf\"Guess\";\"Secret\"",
            b"Sch\xfcler\tguess\tcode",
            b"secret,answer,guess",
            b"id,\"full\nname\",guess,solution",
            b"guess;solution;\"a\r\nnote\"",
        ] {
            let input = [two_lines.as_bytes(), header, b"\nRGYB,GGYR\n"].concat();
            assert_eq!(
                run(&[], &input),
                fails("4\n", &format!("line 3: {AMONG_CASES}")),
                "{}",
                input.escape_ascii()
            );
        }
    }
}

#[test]
fn a_title_that_reads_as_a_count_or_a_pair_is_taken_for_one() {
    for (title, stdout, line) in [
        ("2024", "", 2),
        ("2024\nRGYB", "", 3),
        ("rgyb ygrr", "4\n", 2),
    ] {
        let input = format!("{title}\nname,solution,guess\nAnn,RGYB,YGRR");
        let expected = fails(stdout, &format!("line {line}: {AMONG_CASES}"));
        assert_eq!(run(&[], input), expected);
    }
}

#[test]
fn a_coprocess_hears_of_a_header_at_once() {
    assert_eq!(
        with_stdin_left_open(&[], "RGYB YGRR\nsolution,guess\n"),
        fails("4\n", &format!("line 2: {AMONG_CASES}"))
    );
}

#[test]
fn with_columns_only_their_names_make_a_header() {
    let table = |line| {
        run(
            &["--columns", "key,try"],
            format!("key,try\nRGYB,YGRR\n{line}"),
        )
    };
    assert_eq!(
        table("n,Try,Key"),
        fails("4\n", &format!("line 3: {AMONG_CASES}"))
    );
    assert_eq!(
        table(",solution,guess"),
        fails(
            "4\n",
            &with_cells(&too_many_cells(3, 3, 2, "comma"), ["", "solution", "guess"])
        )
    );
}

#[test]
fn half_a_header_or_one_inside_a_cell_leaves_a_row_its_own_fault() {
    let table = |row: &str| run(&[], format!("solution,guess,note\n{row}\n"));
    for note in ["guess", "like\nsolution,guess,note"] {
        let fault = "line 2: the guess cell is empty; fill it in, or delete the row";
        let fault = with_cells(fault, ["RGYB", "", note]);
        assert_eq!(table(&format!("RGYB,,\"{note}\"")), fails("", &fault));
    }
    assert_eq!(
        table(&format!(
            "RGYB,YGRR,\"{}\nsolution,guess",
            "x".repeat(MIB - 20)
        )),
        fails(
            "",
            "line 2: a row longer than 1 MiB; look for a quote that never closes"
        )
    );
}

#[test]
fn a_row_whose_codes_are_the_columns_names_is_ambiguous() {
    let table = "guess,truth\nadded,dread\n";
    for (rest, cells) in [
        (table, ["guess", "truth"]),
        ("guess,truth", ["guess", "truth"]),
        ("truth,guess", ["truth", "guess"]),
        ("\u{feff}\"GUESS\", Truth \r\n", ["GUESS", "Truth"]),
    ] {
        assert_eq!(
            run_wordle_with_columns("truth,guess", format!("{table}{rest}")),
            fails("PP_PH\n", &header_or_case(3, &cells))
        );
    }
    assert_eq!(
        run_wordle_with_columns(
            "truth,guess",
            "guess,truth\nguess,guess\ntruth,truth\nguess,dread"
        ),
        prints("HHHHH\nHHHHH\n__H__\n")
    );
}

#[test]
fn white_space_in_the_first_header_does_not_let_a_second_pass_for_a_case() {
    for (header, line) in [("\"My\ntry\",My key", 4), ("My try,MyKey", 3)] {
        let tables = format!("{header}\nadded,dread\nMyTry,MyKey");
        assert_eq!(
            run_wordle_with_columns("MyKey,MyTry", tables),
            fails("PP_PH\n", &header_or_case(line, &["MyTry", "MyKey"]))
        );
    }
}

#[test]
fn deleting_the_second_header_or_renaming_the_columns_settles_it() {
    assert_eq!(
        run_wordle_with_columns("truth,guess", "guess,truth\nadded,dread\nadded,dread"),
        prints("PP_PH\nPP_PH\n")
    );
    assert_eq!(
        run_wordle_with_columns("key,try", "try,key\nadded,dread\nguess,truth"),
        prints("PP_PH\n_P___\n")
    );
}

#[test]
fn both_errors_name_the_file_and_the_first_line_of_the_row() {
    let header = "Слово;Ответ;\"a\nnote\"\n";
    let input = header.to_string() + &header.to_uppercase();
    let folder = with_files("second-header", &[("ab.csv", input.as_bytes())]);
    let in_colors = |colors| {
        run_in(
            &folder,
            &[
                "-c",
                colors,
                "-s",
                "5",
                "--columns",
                "слово,ответ",
                "ab.csv",
            ],
            "",
        )
    };
    assert_eq!(
        in_colors("А-Я"),
        fails(
            "",
            &format!(
                "ab.csv: {}",
                header_or_case(3, &["СЛОВО", "ОТВЕТ", "A NOTE"])
            )
        )
    );
    assert_eq!(
        in_colors("A-Z"),
        fails("", &format!("ab.csv: line 3: {AMONG_CASES}"))
    );
}

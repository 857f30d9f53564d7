//! `--columns`, and headers that lack a column.

use crate::cells::with_cells;
use crate::support::{
    HINT, assert_mentions, empty_cell, fails, half_a_header, invalid_value, prints, run,
    run_wordle_with_columns, spellings, usage_error,
};

const GIVE_TWO: &str = "give two names with a comma between them, as in target_word,guess_1";

#[test]
fn columns_are_named_in_any_alphabet_and_case() {
    for (names, input) in [
        ("target_word,Try 1", "round,Target_Word,try 1\n1,RGYB,YGRR"),
        (" lösung , TIPP ", "Woche 3\n\nTipp ; LÖSUNG\nYGRR;RGYB"),
        (
            "загадка,ответ",
            "\u{feff}\"Загадка\"\t\"ОТВЕТ\"\nRGYB\tYGRR",
        ),
        ("größe,λύσης", "GRÖSSE,ΛΎΣΗΣ\nRGYB,YGRR"),
        ("sır,tahmin", "SIR,TAHMİN\nRGYB,YGRR"),
        ("the \"code\",x", "\"the \"\"code\"\"\",x\nRGYB,YGRR"),
        ("answer,guess", "secret,answer,guess\nBBBB,RGYB,YGRR"),
        ("key,try", "solution,guess,try,key\nBBBB,GGGG,YGRR,RGYB"),
        ("1,2", "2,1\nYGRR,RGYB"),
    ] {
        let outcome = run(&["-f", "marks", "--columns", names], input);
        assert_eq!(outcome, prints("PHP_\n"), "{names}");
    }
}

#[test]
fn white_space_in_a_name_does_not_count() {
    for (names, header) in [
        ("Secret code,Your guess", "\"Secret\ncode\",\"Your\nguess\""),
        ("Lösungs-wort,Tipp", "\"Lösungs-\nwort\",Tipp"),
        ("Secret code,Try 1", "\"Secret \n\ncode\",Try1"),
        ("Secret code,Your guess", "Secret  code,Your\u{a0}guess"),
        ("Secret\r\ncode,Your\u{a0}guess", "Secret code,Your guess"),
        ("secretcode,try\t1", "Secret code,Try 1"),
    ] {
        for saved in spellings(&format!("Pupil,{header}\nAnn,RGYB,YGRR")) {
            let outcome = run(&["-f", "marks", "--columns", names], &saved);
            assert_eq!(outcome, prints("PHP_\n"), "{saved:?}");
        }
    }
}

#[test]
fn white_space_counts_in_the_names_that_need_no_option() {
    for (header, missing) in [
        ("\"solu\ntion\",guess", "solution"),
        ("code,gu ess", "guess"),
    ] {
        let outcome = run(&[], format!("{header}\nRGYB,YGRR"));
        assert_eq!(
            outcome,
            fails("", &half_a_header(1, missing, &header.replace('"', "")))
        );
    }
}

#[test]
fn one_line_of_a_heading_is_not_its_name() {
    for saved in spellings("\"Secret\ncode\",guess\nRGYB,YGRR") {
        let fault =
            r#"line 1: the header names no solution column "code"; choose another with --columns"#;
        let fault = with_cells(fault, ["Secret code", "guess"]);
        assert_eq!(run(&["--columns", "code,guess"], saved), fails("", &fault));
    }
}

#[test]
fn names_that_differ_only_in_white_space_are_two_candidates() {
    let fault = r#"line 1: both "Secret code" and "Secret\ncode" could be the solution; rename the one that is not the solution"#;
    for saved in spellings("Secret code,\"Secret\ncode\",guess\nRGYB,BBBB,YGRR") {
        let outcome = run(&["--columns", "Secret code,guess"], saved);
        assert_eq!(outcome, fails("", fault));
    }
}

#[test]
fn a_header_is_one_even_where_it_looks_like_a_pair() {
    for title in ["", "Week 3\n"] {
        let input = format!("{title}guess,truth\nadded,dread");
        assert_eq!(
            run_wordle_with_columns("truth,guess", input),
            prints("PP_PH\n")
        );
    }
}

#[test]
fn half_a_header_is_blamed_even_where_it_looks_like_a_pair() {
    let fault = r#"the header names no solution column "truth"; choose another with --columns"#;
    let fault = with_cells(fault, ["guess", "right"]);
    for (title, line) in [("", 1), ("Week 3\n", 2)] {
        assert_eq!(
            run_wordle_with_columns("truth,guess", format!("{title}guess,right\nadded,dread")),
            fails("", &format!("line {line}: {fault}"))
        );
    }
}

#[test]
fn the_input_must_be_a_table() {
    let options = ["--columns", "solution,guess"];
    let fault = "line 1: expected a table's header that names the columns \
        \"solution\" and \"guess\" (see --columns)";
    for (input, cells) in [
        ("1\nRGYB\nYGRR\n", r#""1""#),
        ("RGYB,YGRR\n", r#""RGYB", "YGRR""#),
        ("solution guess\nRGYB YGRR\n", r#""solution guess""#),
    ] {
        let fault = format!("{fault}; line 1 has {cells}");
        assert_eq!(run(&options, input), fails("", &fault));
    }
    assert_eq!(
        run(&options, "solution,guess\nRGYB YGRR\n"),
        fails("", &empty_cell(2, "guess", "RGYB YGRR"))
    );
    assert_eq!(run(&options, "\n"), prints(""));
}

#[test]
fn a_header_that_lacks_one_column_is_blamed_and_not_its_title() {
    for (header, role) in [
        ("Name,Secret code,Guess", "solution"),
        ("\"Try 1\";\"Solution\"", "guess"),
        ("secret\tanswer\ttry", "guess"),
    ] {
        let fault = half_a_header(2, role, &header.replace('"', "").replace([';', '\t'], ","));
        for above in ["Week 3,,", ""] {
            let input = format!("{above}\n{header}\nAnn,RGYB,YGRR");
            assert_eq!(run(&[], input), fails("", &fault));
        }
    }
    assert_eq!(
        run(&["--columns", "truth,try\x1b"], "Week 3\ntruth,guess\n"),
        fails(
            "",
            r#"line 2: the header names no guess column "try\u{1b}"; choose another with --columns; the row has "truth", "guess""#
        )
    );
}

#[test]
fn half_a_header_is_scored_once_both_columns_are_named() {
    for (names, missing) in [("Code,Attempt", "guess"), ("Mystery,Guess", "solution")] {
        let header = format!("Name,{names}");
        let table = format!("{header}\nAnn,RGYB,YGRR");
        assert_eq!(
            run(&[], &table),
            fails("", &half_a_header(1, missing, &header))
        );
        assert_eq!(run(&["--columns", names], &table), prints("4\n"));
    }
}

#[test]
fn one_cell_is_no_header_and_neither_is_a_line_after_a_pair() {
    let fault = format!(r#"line 1: expected a solution and a guess, found 1 word: "A"; {HINT}"#);
    for input in ["A\nguess\n", "A\nRGYB YGRR\nname,guess\n"] {
        assert_eq!(run(&[], input), fails("", &fault));
    }
}

#[test]
fn a_name_that_heads_two_columns_is_refused() {
    assert_eq!(
        run(&["--columns", "word,try"], "word,Try,try\n"),
        fails(
            "",
            r#"line 1: both "Try" and "try" could be the guess; rename the one that is not the guess"#
        )
    );
}

#[test]
fn renaming_the_column_that_is_not_the_guess_scores_the_other_and_hides_no_gap() {
    let table = |guesses, row| {
        let input = format!("solution,{guesses}\n{row}");
        run(&["--columns", "solution,Try 1"], input)
    };
    let fault = r#"line 1: both "Try 1" and "Try1" could be the guess; rename the one that is not the guess"#;
    assert_eq!(table("Try 1,Try1", "RGYB,YGRR,GGYR"), fails("", fault));
    for (renamed, points, with_a_gap) in [
        ("Try 1,Other", "4\n", "RGYB,,GGYR"),
        ("Other,Try1", "5\n", "RGYB,YGRR,"),
    ] {
        assert_eq!(table(renamed, "RGYB,YGRR,GGYR"), prints(points));
        assert_eq!(
            table(renamed, with_a_gap),
            fails("", &empty_cell(2, "guess", with_a_gap))
        );
    }
}

#[test]
fn a_name_in_another_encoding_is_refused_with_that_cause() {
    let fault = "line 1: not UTF-8 text; save the file as text or CSV, in UTF-8";
    let table = |header: &[u8]| run(&["--columns", "Lösung,Tipp"], header);
    assert_eq!(
        table(b"L\xf6sung;Tipp\n"),
        fails("", &with_cells(fault, ["L\u{fffd}sung", "Tipp"]))
    );
    assert_eq!(table(b"\xff\xfeL\0\xf6\0"), fails("", fault));
}

#[test]
fn other_than_two_different_names_is_bad_usage() {
    for names in ["", "a", "a;b", "a,", " ,b", ","] {
        assert_eq!(
            run(&["--columns", names], ""),
            invalid_value(names, "--columns <SOLUTION,GUESS>", GIVE_TWO)
        );
    }
    for names in ["é, É", "try 1,try1"] {
        let stderr = usage_error(&["--columns", names]);
        assert_mentions(&stderr, &["the two names must differ"]);
    }
}

#[test]
fn a_name_that_holds_a_comma_is_bad_usage_until_its_column_is_renamed() {
    let table = |guess| format!("Timestamp,\"{guess}\",Solution\n9:30,YGRR,RGYB");
    let fault = format!("{GIVE_TWO}; if a column's name holds a comma, rename the column");
    for names in [
        "Solution,Your guess (R, G, Y, B)",
        "Solution,\"Your guess (R, G, Y, B)\"",
        "a,b,c",
        "a,b,",
    ] {
        assert_eq!(
            run(&["--columns", names], table("Your guess (R, G, Y, B)")),
            invalid_value(names, "--columns <SOLUTION,GUESS>", &fault)
        );
    }
    assert_eq!(
        run(&["--columns", "Solution,Your guess"], table("Your guess")),
        prints("4\n")
    );
}

#[test]
fn the_guess_first_is_bad_usage_until_the_names_are_swapped_as_shown() {
    for (names, swapped, header) in [
        ("guess,truth", "truth,guess", "guess,truth"),
        (
            " GUESS , Answer Key",
            "Answer Key,GUESS",
            "guess,answer key",
        ),
    ] {
        let table = format!("{header}\nadded,dread");
        let fault = format!("the solution's column comes first, as in {swapped}");
        assert_eq!(
            run_wordle_with_columns(names, &table),
            invalid_value(names, "--columns <SOLUTION,GUESS>", &fault)
        );
        assert_eq!(run_wordle_with_columns(swapped, &table), prints("PP_PH\n"));
    }
}

#[test]
fn the_swapped_names_are_escaped() {
    let fault = r"the solution's column comes first, as in a\nb\u{7},guess";
    assert_mentions(&usage_error(&["--columns", "guess,a\nb\x07"]), &[fault]);
}

#[test]
fn columns_with_two_arguments_are_bad_usage() {
    let stderr = usage_error(&["--columns", "a,b", "RGYB", "YGRR"]);
    assert_mentions(
        &stderr,
        &["'--columns <SOLUTION,GUESS>' cannot be used with"],
    );
}

use crate::support::{HINT, fails, not_a_color, prints, run};

#[test]
fn judge_files_and_pairs_are_read() {
    for input in [
        "2\nRGYB\nYGRR\nRGYB\nGGYR\n",
        "2\nRGYB YGRR\nRGYB GGYR\n",
        "2\nRGYB YGRR\nRGYB\n\nGGYR\n",
        "\n \n000000000000000000000002\nRGYB\nYGRR\nRGYB GGYR\n\n,\n",
        "RGYB YGRR\nRGYB GGYR\n",
        "solution guess\nRGYB YGRR\nRGYB GGYR\n",
        "\nSOLUTION,Guess\nRGYB,YGRR\nRGYB,GGYR\n",
    ] {
        assert_eq!(run(&[], input), prints("4\n5\n"), "{input:?}");
    }
}

#[test]
fn input_with_no_case_prints_nothing() {
    for input in [
        "",
        "\n",
        " \r\n\t,;\"\"\n",
        "\u{feff}",
        "\x1a",
        "0\n",
        "solution,guess",
    ] {
        assert_eq!(run(&[], input), prints(""), "{input:?}");
    }
}

#[test]
fn a_judge_file_must_hold_the_cases_that_it_announces() {
    for (input, stdout, message) in [
        (
            "3\nRGYB\nYGRR\nRGYB\nGGYR\n",
            "4\n5\n",
            "line 1 announces 3 cases, but the input ends after 2",
        ),
        (
            "\n1\n",
            "",
            "line 2 announces 1 case, but the input ends after 0",
        ),
        (
            "3\nRGYB\nYGRR\nRGYB\nGGYR\nRGYB\n\n",
            "4\n5\n",
            "line 6: the input ends before this solution's guess",
        ),
        (
            "2\nRGYB\nYGRR\nRGYB\nGGYR\nRGYB\nYGRR\n",
            "4\n5\n",
            "line 6: more input after the 2 cases announced on line 1",
        ),
        (
            "\n1\nRGYB YGRR\nRGYB YGRR\n",
            "4\n",
            "line 4: more input after the 1 case announced on line 2",
        ),
        (
            "0\nthe end of it\n",
            "",
            "line 2: more input after the 0 cases announced on line 1",
        ),
    ] {
        assert_eq!(run(&[], input), fails(stdout, message));
    }
}

#[test]
fn words_are_never_paired_up_wrongly() {
    for (input, stdout, message) in [
        (
            "2\nRGYB\nRGBY,GGRR\nYGRR\n",
            "",
            r#"line 3: expected the guess for line 2, found "RGBY,GGRR""#,
        ),
        (
            "1\nRGYB\n\nY G R R\n",
            "",
            r#"line 4: expected the guess for line 2, found "Y G R R""#,
        ),
        (
            "RGYB YGRR\nRGYB\nGGYR\n",
            "4\n",
            r#"line 2: expected a solution and a guess, found 1 word: "RGYB""#,
        ),
        (
            "solution,guess\nRGYB,\n,YGRR\n",
            "",
            r#"line 2: expected a solution and a guess, found 1 word: "RGYB""#,
        ),
        (
            "solution,guess\n1\n",
            "",
            r#"line 2: expected a solution and a guess, found 1 word: "1""#,
        ),
        (
            "RGYB,YGRR\n\n\n7,RGYB,YGRR\n",
            "4\n",
            r#"line 4: expected a solution and a guess, found 3 words: "7,RGYB,YGRR""#,
        ),
        (
            "2\nRGYB YGRR RGYB GGYR\n",
            "",
            r#"line 2: expected a solution and a guess, found 4 words: "RGYB YGRR RGYB GGYR""#,
        ),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let saved = input.replace('\n', end);
            assert_eq!(run(&[], &saved), fails(stdout, message), "{saved:?}");
        }
    }
}

#[test]
fn a_bad_code_in_a_judge_file_is_reported_on_its_own_line() {
    let message = |place: &str| format!(r#"{place} "RGY" has 3 slots, expected 4 (see --slots)"#);
    assert_eq!(
        run(&[], "2\nRGYB\nYGRR\nRGY\nGGYR\n"),
        fails("4\n", &message("line 4: solution"))
    );
    assert_eq!(
        run(&[], "2\nRGYB\nYGRR\nRGYB\nRGY\n"),
        fails("4\n", &message("line 5: guess"))
    );
}

#[test]
fn a_bad_first_line_gets_its_own_fault_and_one_hint() {
    let found = |what: &str| format!("expected a solution and a guess, found {what}");
    for (first_line, fault) in [
        ("RGYB YGXR", not_a_color(r#"guess "YGXR": 'X' in slot 3"#)),
        (
            "guess solution",
            not_a_color(r#"solution "guess": 'u' in slot 2"#),
        ),
        ("1,000", not_a_color(r#"solution "1": '1' in slot 1"#)),
        (
            "Round one results",
            found(r#"3 words: "Round one results""#),
        ),
        ("word,try,name", found(r#"3 words: "word,try,name""#)),
        ("RGYB", found(r#"1 word: "RGYB""#)),
        ("-1", found(r#"1 word: "-1""#)),
        ("+1", found(r#"1 word: "+1""#)),
        ("2.5", found(r#"1 word: "2.5""#)),
        (
            "18446744073709551616",
            r#""18446744073709551616" is too large for a count (at most 18446744073709551615)"#
                .into(),
        ),
    ] {
        let input = format!("\n{first_line}\nRGYB YGRR\n");
        assert_eq!(
            run(&[], input),
            fails("", &format!("line 2: {fault}; {HINT}"))
        );
    }
}

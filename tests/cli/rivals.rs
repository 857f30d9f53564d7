//! Beside `answer` or `code`, another column may be the one that holds the solution.

use crate::support::{
    WORDLE, fails, half_a_header, prints, run, run_wordle_with_columns, two_candidates,
};

fn assert_refused_until_chosen(name: &str) {
    for alias in ["answer", "Code"] {
        let table = format!("{name},guess,{alias}\ndread,added,YYBYG");
        assert_eq!(
            run(&WORDLE, &table),
            fails("", &two_candidates(name, alias))
        );
        assert_eq!(
            run_wordle_with_columns(&format!("{name},guess"), &table),
            prints("PP_PH\n"),
            "{table:?}"
        );
    }
}

fn assert_no_rival(name: &str) {
    for alias in ["answer", "Code"] {
        let table = format!("{name},guess,{alias}\nfifth,added,dread");
        assert_eq!(run(&WORDLE, &table), prints("PP_PH\n"), "{table:?}");
    }
}

#[test]
fn an_id_is_not_scored_in_place_of_the_secret_number() {
    let table = "Name,Code,Secret number,Guess\nAnn,1001,1234,1243\n";
    assert_eq!(
        run(&["-c0-9", "-fcounts"], table),
        fails("", &two_candidates("Code", "Secret number"))
    );
    assert_eq!(
        run(
            &["-c0-9", "-fcounts", "--columns", "Secret number,Guess"],
            table
        ),
        prints("2 2\n")
    );
}

#[test]
fn some_words_make_a_rival_first_in_the_middle_or_last() {
    for word in ["solution", "secret", "target", "original", "hidden"] {
        assert_refused_until_chosen(&format!("{word} number"));
        assert_refused_until_chosen(&format!("my {word} number"));
        assert_refused_until_chosen(&format!("my {word}"));
    }
    for name in ["hidden", "daily target", "its original"] {
        assert_refused_until_chosen(name);
    }
}

#[test]
fn other_words_make_a_rival_only_last() {
    for word in ["answer", "code", "word", "key", "truth"] {
        assert_no_rival(&format!("{word} number"));
        assert_no_rival(&format!("my {word} number"));
        assert_refused_until_chosen(&format!("my {word}"));
    }
    for name in ["word", "Key", "TRUTH"] {
        assert_refused_until_chosen(name);
    }
}

#[test]
fn a_word_counts_in_any_letter_case_and_beside_any_punctuation() {
    for name in [
        "SECRET NUMBER",
        "sECRET nUMBER",
        "aNSWER kEY",
        "Answer Key",
        "ROOM_CODE",
        "target_word",
        "correct_answer",
        "ground-truth",
        "the.secret",
        "the.secret.number",
        "Number (hidden)",
        "Secret word:",
        "Daily word:",
        "İlk “secret” sayı",
    ] {
        assert_refused_until_chosen(name);
    }
}

#[test]
fn a_capital_beside_a_small_letter_starts_a_word() {
    for name in [
        "targetNumber",
        "myTargetNumber",
        "myTarget",
        "targetWord",
        "dailyWord",
        "targetID",
        "mySECRET",
        "myKEY",
        "secretÉnigme",
        "RGBCode",
        // The first `target` in one, and the last in the other, overlaps the word.
        "targeTarget",
        "targetArget",
    ] {
        assert_refused_until_chosen(name);
    }
    assert_no_rival("wordCount");
    assert_no_rival("myAnswerLength");
}

#[test]
fn a_digit_on_either_side_ends_a_word() {
    for name in [
        "Secret1",
        "p1secret",
        "p1secret2number",
        "word2",
        "Word 2",
        "round2word",
        "round2Word",
        "player1Secret",
        "player1SecretNumber",
    ] {
        assert_refused_until_chosen(name);
    }
    for name in ["word2count", "password1", "p1secretary", "2024"] {
        assert_no_rival(name);
    }
}

fn bulls_and_cows_beside_a_code(name: &[u8]) -> Vec<u8> {
    [b"Code,", name, b",Guess\n1001,1234,1243\n"].concat()
}

#[test]
fn a_rival_that_is_not_utf8_is_refused_until_chosen_as_shown() {
    for (name, shown) in [
        (&b"Secret num\xe9ro"[..], "Secret num\u{fffd}ro"),
        (b"\"N\xb0 secret\" ", "N\u{fffd} secret"),
        (b"Answer\xa0Key", "Answer\u{fffd}Key"),
        // The byte may be a letter, as here, or a space, as above.
        (b"secret\xe1ria", "secret\u{fffd}ria"),
    ] {
        let table = bulls_and_cows_beside_a_code(name);
        assert_eq!(
            run(&["-c0-9", "-fcounts"], &table),
            fails("", &two_candidates("Code", shown))
        );
        let names = format!("{shown},Guess");
        assert_eq!(
            run(&["-c0-9", "-fcounts", "--columns", &names], &table),
            prints("2 2\n")
        );
    }
}

#[test]
fn a_harmless_name_that_is_not_utf8_is_no_rival() {
    for name in [&b"Pr\xe9nom"[..], b"\"Secr\xe9taire\"", b"\xc8\xec\xff"] {
        let table = bulls_and_cows_beside_a_code(name);
        assert_eq!(run(&["-c0-9", "-fcounts"], table), prints("1 0\n"));
    }
}

#[test]
fn part_of_a_word_makes_no_rival() {
    for name in [
        "password",
        "Monkey",
        "MONKEY",
        "resolution",
        "Secretary",
        "SECRETARY",
        "secretária",
        "untargeted",
    ] {
        assert_no_rival(name);
    }
    assert_refused_until_chosen("secretary secret secretary");
}

#[test]
fn a_letter_outside_ascii_is_part_of_a_word() {
    assert_no_rival("résolution");
    assert_no_rival("Code Имя");
}

/// This pins a known limit: only English words are looked for, though `Lösung` means solution.
#[test]
fn a_word_for_the_solution_in_another_language_is_no_rival() {
    assert_no_rival("Lösung1");
}

#[test]
fn the_columns_of_an_ordinary_log_are_no_rivals() {
    for name in [
        "remaining_solutions",
        "answer_length",
        "word count",
        "correct",
        "pattern",
        "#",
        "",
    ] {
        assert_no_rival(name);
    }
}

#[test]
fn a_log_with_a_solution_count_is_scored_once_its_answer_is_chosen() {
    let table = "answer,guess,solution_count\ndread,added,12";
    assert_eq!(
        run(&WORDLE, table),
        fails("", &two_candidates("answer", "solution_count"))
    );
    assert_eq!(
        run_wordle_with_columns("answer,guess", table),
        prints("PP_PH\n")
    );
}

#[test]
fn the_alias_and_its_first_rival_are_named_in_the_headers_order() {
    for (header, one, other) in [
        ("target_score,hidden_hints,answer", "target_score", "answer"),
        ("target_score,answer,hidden_hints", "target_score", "answer"),
        ("answer,target_score,hidden_hints", "answer", "target_score"),
        ("word,word,Code", "word", "Code"),
    ] {
        assert_eq!(
            run(&WORDLE, format!("{header},guess\n")),
            fails("", &two_candidates(one, other))
        );
    }
}

#[test]
fn a_name_that_can_only_mean_the_solution_has_no_rival() {
    for name in ["solution", "secret", "target", "original"] {
        let table = format!("word,room_code,hidden number,{name},guess\nfifth,ABCDE,1,dread,added");
        assert_eq!(run(&WORDLE, &table), prints("PP_PH\n"), "{table:?}");
    }
}

#[test]
fn other_names_leave_the_solutions_column_in_no_doubt() {
    for table in [
        "guess,answer,pattern\nadded,dread,YYBYG",
        "room_code,secret,guess\nABCDE,dread,added",
        "word,target,guess\nfifth,dread,added",
        "answer,solution,guess\nYYBYG,dread,added",
        "word,answer,solution,guess\nfifth,YYBYG,dread,added",
        "password,word count,Monkey,answer,guess\nfifth,1,,dread,added",
    ] {
        assert_eq!(run(&WORDLE, table), prints("PP_PH\n"), "{table:?}");
    }
}

#[test]
fn a_rival_is_never_chosen_by_itself() {
    for name in ["hidden", "Secret number", "word"] {
        let table = format!("{name},guess\nRGYB,YGRR");
        assert_eq!(
            run(&[], table),
            fails("", &half_a_header(1, "solution", &format!("{name},guess"))),
            "{name}"
        );
    }
}

use crate::support::{
    INVISIBLE, assert_mentions, fails, not_a_color, prints, run, stdout_of, usage_error,
};

#[test]
fn letter_case_never_matters() {
    assert_eq!(run(&["rgYb", "Ygrr"], ""), prints("4\n"));
}

#[test]
fn stdin_is_not_read_when_there_are_arguments() {
    assert_eq!(
        run(&["RGYB", "YGRR"], "RRRR RRRR\nrubbish\n"),
        prints("4\n")
    );
}

#[test]
fn a_bad_code_gets_the_same_message_as_an_argument_and_on_stdin() {
    let length = |what: &str| format!("{what}, expected 4 (see --slots)");
    let long = "R".repeat(5000);
    for (solution, guess, message) in [
        (
            "RGYB",
            "YGXR",
            not_a_color(r#"guess "YGXR": 'X' in slot 3"#),
        ),
        (
            "rgxb",
            "YGXR",
            not_a_color(r#"solution "rgxb": 'x' in slot 3"#),
        ),
        (
            "'RGYB'",
            "YGRR",
            not_a_color(r#"solution "'RGYB'": '\'' in slot 1"#),
        ),
        (
            "RGYВ",
            "YGRR",
            not_a_color(r#"solution "RGYВ": 'В' (U+0412) in slot 4"#),
        ),
        (
            "RGÉ",
            "YGRR",
            not_a_color(r#"solution "RGÉ": 'É' (U+00C9) in slot 3"#),
        ),
        (
            "RGYB",
            "YG\u{200b}RR",
            format!(r#"guess "YG\u{{200b}}RR": U+200B {INVISIBLE}"#),
        ),
        (
            "RGYB",
            "\x1b[2J",
            format!(r#"guess "\u{{1b}}[2J": U+001B {INVISIBLE}"#),
        ),
        ("RGY", "YGRR", length(r#"solution "RGY" has 3 slots"#)),
        ("RGYB", "Y", length(r#"guess "Y" has 1 slot"#)),
        ("RGYB", "YGRRR", length(r#"guess "YGRRR" has 5 slots"#)),
        (
            "RGYB",
            &long,
            length(&format!(r#"guess "{}..." has 5000 slots"#, &long[..40])),
        ),
    ] {
        assert_eq!(run(&[solution, guess], ""), fails("", &message));
        let stdin = format!("RGYB YGRR\n\n\n\n\n\n{solution} {guess}\nRGYB YGRR\n");
        assert_eq!(run(&[], stdin), fails("4\n", &format!("line 7: {message}")));
    }
}

#[test]
fn an_empty_or_dashed_argument_is_a_bad_code() {
    assert_eq!(
        run(&["", ""], "RGYB YGRR"),
        fails("", r#"solution "" has 0 slots, expected 4 (see --slots)"#)
    );
    assert_eq!(
        run(&["--", "RGYB", "-h"], ""),
        fails("", &not_a_color(r#"guess "-h": '-' in slot 1"#))
    );
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_unicode_is_bad_input() {
    use crate::support::{Outcome, command};
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    for (guess, shown) in [
        (&b"YG\xffR"[..], "YG\u{fffd}R"),
        (b" YGRR\xa0\r", " YGRR\u{fffd}\\r"),
    ] {
        let output = command(&["RGYB"])
            .arg(OsStr::from_bytes(guess))
            .output()
            .unwrap();
        assert_eq!(
            Outcome::from(output),
            fails("", &format!("guess \"{shown}\": not UTF-8 text"))
        );
    }
}

#[test]
fn extra_arguments_and_unknown_options_are_bad_usage() {
    for (arguments, unexpected) in [
        (&["RGYB", "YGRR", "GGYR"][..], "GGYR"),
        (&["RGYB", "YGRR", "GGYR", "RRRR"], "GGYR"),
        (&["--verbose"], "--verbose"),
        (
            &["RGYB", "YGRR", "\x1b]0;title\x07\r"],
            r"\u{1b}]0;title\u{7}\r",
        ),
        (&["--\u{9b}2J"], r"--\u{9b}2J"),
    ] {
        let stderr = usage_error(arguments);
        assert_eq!(
            stderr.lines().next().unwrap(),
            format!("error: unexpected argument '{unexpected}' found")
        );
        assert!(
            !stderr.replace('\n', "").contains(char::is_control),
            "{stderr:?}"
        );
    }
}

#[test]
fn the_version_is_the_packages() {
    for flag in ["-V", "--version"] {
        assert_eq!(
            run(&[flag], ""),
            prints(concat!("slotscore ", env!("CARGO_PKG_VERSION"), "\n"))
        );
    }
}

#[test]
fn the_help_is_enough_to_use_the_command() {
    let help = stdout_of(&["--help"], "");
    assert_eq!(stdout_of(&["-h"], ""), help);
    assert_mentions(
        help.split("Usage:").next().unwrap(),
        &["slotscore RGYB YGRR"],
    );
    assert!(help.lines().count() <= 55, "{help}");
    assert_mentions(
        &help,
        &[
            "is a hit, worth 2 points",
            "is a pseudo-hit, worth 1",
            "H hit, P pseudo-hit, _ miss",
            "Hits, then pseudo-hits",
            "judge  the number of cases",
            "pairs  a solution and a guess on each line",
            "table  CSV or TSV whose header names the columns solution and guess",
            "FILE, or stdin for -",
            "--check <ANSWERS>",
            "--marks <SYMBOLS>",
            "For hit, pseudo-hit and miss, as in GY-",
            "--columns <SOLUTION,GUESS>",
            "solution and guess columns, as in target_word,guess_1",
        ],
    );
}

#[test]
fn giving_a_default_that_the_help_states_changes_nothing() {
    // Each run shows its option's value, whatever the other defaults are.
    let runs = [
        ("--format", &["-c", "ABC", "-s", "3", "AAB", "ABC"][..]),
        ("--colors", &["?", "?"]),
        ("--slots", &["", ""]),
        (
            "--marks",
            &["-c", "ABC", "-s", "3", "-f", "marks", "AAB", "ABC"],
        ),
    ];
    let help = stdout_of(&["--help"], "");
    let stated = Vec::from_iter(help.split("\n\n").filter_map(|paragraph| {
        let (start, rest) = paragraph.split_once("(default ")?;
        let option = start.split(' ').find(|word| word.starts_with("--"))?;
        Some((option, rest.split_once(')')?.0))
    }));
    assert_eq!(stated.len(), runs.len(), "{stated:?}");
    for (option, default) in stated {
        let (_, arguments) = runs.iter().find(|(shown, _)| *shown == option).unwrap();
        assert_eq!(
            run(&[&[option, default], *arguments].concat(), ""),
            run(arguments, ""),
            "the help gives {default} as the default of {option}"
        );
    }
}

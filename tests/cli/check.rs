//! `--check`: another program's answers against the right ones.

use crate::oracle;
use crate::saved_files::ways_of_saving;
use crate::support::{
    MIB, Outcome, assert_mentions, fails, not_a_color, prints, rejects, run, run_in, stdout_of,
    usage_error, with_files,
};

const CASES: &[u8] = b"2\nRGYB\nYGRR\nRGYB\nBBBB\n";
const POINTS_REMEDY: &str = "Print only the answer on each line: one whole number, \
    with no prompt or label. \
    If your answers are counts or marks, add -f counts, or --marks with their symbols.";
const COUNTS_REMEDY: &str = "Print only the answer on each line: two whole numbers, \
    with no prompt, label or brackets. \
    For Mastermind's pegs, print how many are hits, and how many pseudo-hits.";
const MARKS_REMEDY: &str = "Print only the answer on each line: one mark for each slot, \
    with no prompt, label or spaces. Give your three symbols with --marks. \
    To check Mastermind's pegs, print their two counts, and use -f counts in place of --marks.";
const MISSING_ADVICE: &str = "Each case needs an answer on a line of its own; \
    empty lines are skipped. \
    If your program crashed, it may have been at a later case: \
    flush after each answer to find it.";
pub const NEXT_STEP: &str = "next step: \
    trace the first wrong case through your program, on the same input.\n\
    Does it read the codes shown? Does it start afresh, with no score or counts left over?\n\
    Are the slots and total as shown? \
    Does it print the expected answer, one line per case, in order?";

/// The answers come on stdin, and the cases from a file in the folder `name`.
pub fn check(name: &str, options: &[&str], cases: &[u8], answers: impl AsRef<[u8]>) -> Outcome {
    let folder = with_files(name, &[("1.in", cases)]);
    run_in(
        &folder,
        &[options, &["--check", "-", "1.in"]].concat(),
        answers,
    )
}

fn explained(guess: &str) -> String {
    stdout_of(&["-f", "explain", "RGYB", guess], "")
}

#[test]
fn right_answers_pass_however_they_were_saved() {
    for (format, clean) in [
        ("points", "4\n2\n"),
        ("counts", "1 2\n1 0\n"),
        ("marks", "PHP_\n___H\n"),
    ] {
        for answers in ways_of_saving(clean).into_iter().chain([
            clean.into(),
            clean.replace(' ', ","),
            clean.replace('\n', "\u{fe0f}\n\u{fe0e}\n"),
            clean.replace('\n', " \t\n\n;;\n\u{a0}"),
            format!("\u{feff}{clean}\x1a"),
            clean
                .lines()
                .flat_map(|line| ["\"", line, "\"\n"])
                .collect(),
        ]) {
            assert_eq!(
                check("saved", &["-f", format], CASES, &answers),
                prints("2 of 2 answers right\n"),
                "{answers:?}"
            );
        }
    }
}

#[test]
fn every_layout_game_and_source_can_be_checked() {
    let right = prints("1 of 1 answer right\n");
    let game = ["-c", "А-ЯЁ", "-s", "5", "-f", "marks"];
    for cases in [
        "1\nСЛОВО\nволос",
        "СЛОВО волос",
        "Игра\nguess;n;secret\nволос;1;СЛОВО",
    ] {
        assert_eq!(check("layouts", &game, cases.as_bytes(), "PPPPP"), right);
    }
    let folder = with_files("sources", &[("out", b"4"), ("in", b"RGYB YGRR")]);
    for (arguments, stdin) in [
        (&["--check", "out"][..], "RGYB YGRR"),
        (&["--check", "out", "-"], "RGYB YGRR"),
        (&["--check", "out", "in"], "rubbish"),
        (&["--check", "-", "RGYB", "YGRR"], "4"),
    ] {
        assert_eq!(run_in(&folder, arguments, stdin), right, "{arguments:?}");
    }
}

#[test]
fn answers_must_match_word_for_word() {
    for answer in ["3", "02", "-2"] {
        let report = format!(
            "case 2: expected 2, found \"{answer}\"\n{}\n{NEXT_STEP}\n1 of 2 answers wrong\n",
            explained("BBBB")
        );
        assert_eq!(
            check("words", &[], CASES, format!("4\r\n{answer}\r\n")),
            rejects(&report)
        );
    }
    for answer in ["0 1", "1 1", "10", "1", "1 0 0"] {
        let outcome = check("words", &["-f", "counts"], CASES, format!("1 2\n{answer}"));
        assert_eq!(outcome.status, Some(3), "{answer}");
    }
}

#[test]
fn an_answer_in_another_format_gets_one_line_and_the_formats_own_remedy() {
    for (format, expected, shape, remedy, answers) in [
        (
            "points",
            "4",
            "one whole number (see --format)",
            POINTS_REMEDY,
            &[
                "Case #1: 4",
                "Your guess: 4",
                "4.0",
                "+4",
                "-",
                "1 2",
                "debug",
            ][..],
        ),
        (
            "counts",
            "1 2",
            "two whole numbers, hits and pseudo-hits (see --format)",
            COUNTS_REMEDY,
            &[
                "1A2B",
                "1.0,2.0",
                "12",
                "1 2 4",
                "(1, 2)",
                "[1, 2]",
                "1 x",
                "hits -> 1 Pseudo hits -> 2",
            ],
        ),
        (
            "marks",
            "PHP_",
            "4 of the marks HP_ (see --marks)",
            MARKS_REMEDY,
            &[
                "YGY-", "PHP", "PHP__", "P H P _", "1 2 1 0", "BWW", "B W W .",
            ],
        ),
    ] {
        for answer in answers {
            let report = format!(
                "case 1: expected {expected}, found \"{answer}\", which is not {shape}\n\
                 {remedy}\n1 of 1 answer wrong\n"
            );
            assert_eq!(
                check("shapes", &["-f", format], b"RGYB YGRR", answer),
                rejects(&report)
            );
        }
    }
}

#[test]
fn the_remedy_for_another_format_is_said_once_before_the_last_line() {
    let cases = b"RGYB YGRR\n".repeat(9);
    let five_cases = |line: &dyn Fn(usize) -> String| String::from_iter((1..=5).map(line));
    let unreadable = five_cases(&|case| {
        format!(
            "case {case}: expected 4, found \"x\", which is not one whole number (see --format)\n"
        )
    });
    let wrong = five_cases(&|case| {
        let slots = explained("YGRR");
        format!("case {case}: expected 4, found \"5\"\n{slots}\n")
    });
    for (answers, start, last_line) in [
        ("x\n".repeat(9), &*unreadable, "9 of 9 answers wrong"),
        ("5\n".repeat(8) + "x\n", &wrong, "9 of 9 answers wrong"),
        (
            "4\n".repeat(9) + "done\n",
            "",
            "0 of 9 answers wrong, and extra answers start on line 10: \"done\"",
        ),
    ] {
        assert_eq!(
            check("remedy", &[], &cases, answers),
            rejects(&format!("{start}{POINTS_REMEDY}\n{last_line}\n"))
        );
    }
}

#[test]
fn the_next_step_is_said_once_and_is_the_same_for_every_format() {
    for (options, expected, answer) in [
        (["-f", "points"], "4", "9"),
        (["-f", "counts"], "1 2", "1 1"),
        (["--marks", "BW."], "WBW.", "WWB."),
    ] {
        let slots = explained("YGRR");
        let wrong =
            |case| format!("case {case}: expected {expected}, found \"{answer}\"\n{slots}\n");
        let start = String::from_iter((1..=3).map(wrong));
        let (cases, answers) = (b"RGYB YGRR\n".repeat(3), format!("{answer}\n").repeat(3));
        assert_eq!(
            check("next-step", &options, &cases, answers),
            rejects(&format!("{start}{NEXT_STEP}\n3 of 3 answers wrong\n"))
        );
    }
}

#[test]
fn five_wrong_answers_are_explained_and_all_are_counted() {
    let mut report = String::new();
    for case in 2..=6 {
        report += &format!(
            "case {case}: expected 4, found \"9\"\n{}\n",
            explained("YGRR")
        );
    }
    report += "case 10: expected 4, but the answers end after 9\nsolution RGYB, guess YGRR\n";
    report += &format!("{MISSING_ADVICE}\n{NEXT_STEP}\n7 of 12 answers wrong, and 3 missing\n");
    let answers = format!("4\n{}4\n", "9\n".repeat(7));
    assert_eq!(
        check("five", &[], &b"RGYB YGRR\n".repeat(12), answers),
        rejects(&report)
    );
}

#[test]
fn missing_answers_are_said_once_with_the_first_ones_codes_and_counted_apart() {
    let cases = b"RGYB YGRR\nRGYB YGRR\nggyy yygg\nRGYB BBBB\nRGYB GGYR\n";
    let end = format!(
        "case 3: expected 4, but the answers end after 2\n\
         solution GGYY, guess YYGG\n{MISSING_ADVICE}"
    );
    let wrong = format!("case 2: expected 4, found \"9\"\n{}", explained("YGRR"));
    for (answers, report) in [
        ("4\n4\n", format!("{end}\n3 of 5 answers missing\n")),
        (
            "4\n9\n",
            format!("{wrong}\n{end}\n{NEXT_STEP}\n1 of 5 answers wrong, and 3 missing\n"),
        ),
    ] {
        assert_eq!(
            check("missing-answers", &[], cases, answers),
            rejects(&report)
        );
    }
    assert_eq!(
        check("missing-answers", &[], b"RGYB YGRR", ""),
        rejects(&format!(
            "case 1: expected 4, but the answers end after 0\n\
             solution RGYB, guess YGRR\n{MISSING_ADVICE}\n1 of 1 answer missing\n"
        ))
    );
}

#[test]
fn answers_that_are_run_together_are_told_to_take_a_line_each() {
    let report = format!(
        "case 1: expected 4, found \"42\"\n{}\n\
         case 2: expected 2, but the answers end after 1\n\
         solution RGYB, guess BBBB\n{MISSING_ADVICE}\n{NEXT_STEP}\n\
         1 of 2 answers wrong, and 1 missing\n",
        explained("YGRR")
    );
    assert_eq!(check("together", &[], CASES, "42"), rejects(&report));
}

#[test]
fn bare_pegs_checked_as_counts_are_told_of_empty_lines_and_of_what_to_print() {
    let cases = b"RGYB YGRR\nRRRR GGGG\n";
    let report = format!(
        "case 1: expected 1 2, found \"BWW\", \
         which is not two whole numbers, hits and pseudo-hits (see --format)\n\
         case 2: expected 0 0, but the answers end after 1\n\
         solution RRRR, guess GGGG\n{MISSING_ADVICE}\n\
         {COUNTS_REMEDY}\n1 of 2 answers wrong, and 1 missing\n"
    );
    assert_eq!(
        check("bare-pegs", &["-f", "counts"], cases, "BWW\n\n"),
        rejects(&report)
    );
}

#[test]
fn the_report_says_where_extra_answers_start() {
    assert_eq!(
        check("extra", &[], CASES, "4\n2\n\n7\n8\n"),
        rejects("0 of 2 answers wrong, and extra answers start on line 4: \"7\"\n")
    );
}

#[test]
fn no_cases_get_no_verdict_whatever_the_answers() {
    for cases in ["", "\n,\n", "0\n", "solution,guess\n", "n,guess,code\n,,\n"] {
        for answers in [&b""[..], b"4\n", b"\xff"] {
            assert_eq!(
                check("no-cases", &[], cases.as_bytes(), answers),
                fails("", "there were no cases to check")
            );
        }
    }
}

#[test]
fn an_answer_is_escaped_and_cut_in_the_report() {
    let long = "x".repeat(100_000);
    for (answer, shown) in [
        ("\x1b[2J\u{9b}\0", r"\u{1b}[2J\u{9b}\0"),
        (&long, &format!("{}...", &long[..40])),
    ] {
        let report = format!(
            "case 2: expected 2, found \"{shown}\", which is not one whole number (see --format)\n\
             {POINTS_REMEDY}\n\
             1 of 2 answers wrong, and extra answers start on line 3: \"{shown}\"\n"
        );
        assert_eq!(
            check("shown", &[], CASES, format!("4\n{answer}\n{answer}")),
            rejects(&report)
        );
    }
}

#[test]
fn the_classic_mistake_is_counted_as_the_oracle_counts_it() {
    let mistaken = |solution: &str, guess: &str| {
        let slots = solution.chars().zip(guess.chars());
        let points = slots.map(|(actual, guessed)| {
            usize::from(actual == guessed) + usize::from(solution.contains(guessed))
        });
        points.sum::<usize>().to_string()
    };
    let pairs = oracle::every_default_pair();
    let wrong = pairs
        .iter()
        .filter(|(s, g)| mistaken(s, g) != oracle::points(s, g))
        .count();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let outcome = check(
        "classic",
        &[],
        cases.as_bytes(),
        oracle::lines(&pairs, mistaken),
    );
    assert_eq!(outcome.status, Some(3));
    assert_eq!(
        outcome.stdout.lines().last().unwrap(),
        format!("{wrong} of 65536 answers wrong")
    );
    assert_eq!(
        check(
            "classic",
            &[],
            cases.as_bytes(),
            oracle::lines(&pairs, oracle::points)
        ),
        prints("65536 of 65536 answers right\n")
    );
}

#[test]
fn input_that_cannot_be_read_gets_no_verdict() {
    let wrong = format!("case 1: expected 4, found \"9\"\n{}\n", explained("YGRR"));
    assert_eq!(
        check("unread", &[], b"2\nRGYB YGRR\n", "9\n"),
        fails(
            &wrong,
            "1.in: line 1 announces 2 cases, but the input ends after 1"
        )
    );
    for (answers, fault) in [
        (
            &b"\xff\xfe4\0"[..],
            "line 1: not UTF-8 text; save the file as text or CSV, in UTF-8",
        ),
        (
            b"4\n2\n\xa0",
            "line 3: not UTF-8 text; save the file as text or CSV, in UTF-8",
        ),
        (
            &b"4 ".repeat(MIB),
            "line 1: longer than 1 MiB; put each answer on its own line",
        ),
    ] {
        assert_eq!(
            check("unread", &[], CASES, answers),
            fails("", &format!("the answers: {fault}"))
        );
        let folder = with_files("unread", &[("out", answers)]);
        assert_eq!(
            run_in(&folder, &["--check", "out"], CASES),
            fails("", &format!("out: {fault}"))
        );
    }
}

#[test]
fn a_fault_says_when_stdin_was_read_as_the_cases() {
    let folder = with_files("cases-on-stdin", &[("1.in", CASES), ("out", b"4")]);
    // As from `./mine < 1.in | slotscore --check 1.in`, which lacks its `-`.
    for (answers, fault) in [
        (
            "4\n2\n",
            not_a_color(r#"line 2: solution "2": '2' in slot 1"#).as_str(),
        ),
        (
            "4\n",
            "line 1 announces 4 cases, but the input ends after 0",
        ),
        (
            &"4 ".repeat(MIB),
            "line 1: longer than 1 MiB; put each pair on its own line",
        ),
    ] {
        assert_eq!(
            run_in(&folder, &["--check", "1.in"], answers),
            fails("", &format!("the cases on stdin: {fault}"))
        );
    }
}

#[test]
fn a_check_that_cannot_work_is_bad_usage() {
    for (arguments, cause) in [
        (&["--check", "-"][..], "cannot both be stdin"),
        (&["--check", "-", "-"], "cannot both be stdin"),
        (
            &["--check", "-", "-f", "json", "RGYB", "YGRR"],
            "points, counts or marks",
        ),
        (
            &["--check", "-", "-f", "explain", "RGYB", "YGRR"],
            "points, counts or marks",
        ),
        (
            &["--check", "missing.out"],
            "cannot open the file \"missing.out\"",
        ),
    ] {
        assert_mentions(&usage_error(arguments), &[cause]);
    }
    assert_eq!(run(&["--check", "-", "RGYB", "YGR"], "4").status, Some(1));
}

//! The likely cause that `--check` gives, for small scorers that are wrong on purpose.

use std::collections::HashSet;
use std::iter::zip;

use crate::check::check;
use crate::oracle;

const WORDS: [&str; 4] = ["anywhere", "swapped", "exchanged", "repeat"];

/// The word of the report's cause, which must stand with its remedy just before the last line.
#[track_caller]
fn cause(folder: &str, options: &[&str], cases: &str, answers: &str) -> Option<&'static str> {
    let outcome = check(folder, options, cases.as_bytes(), answers);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(3), ""));
    let (_, rest) = outcome.stdout.split_once("likely cause: ")?;
    assert_eq!(rest.lines().count(), 3, "{rest}");
    let words = Vec::from_iter(WORDS.into_iter().filter(|word| rest.contains(word)));
    assert_eq!(words.len(), 1, "{rest}");
    Some(words[0])
}

fn cause_over_every_case(
    folder: &str,
    format: &str,
    scorer: impl Fn(&str, &str) -> String,
) -> Option<&'static str> {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    cause(
        folder,
        &["-f", format],
        &cases,
        &oracle::lines(&pairs, scorer),
    )
}

fn in_format(format: &str, marks: String) -> String {
    let (hits, pseudo_hits, points) = oracle::tally(&marks);
    match format {
        "points" => points.to_string(),
        "counts" => format!("{hits} {pseudo_hits}"),
        _ => marks,
    }
}

/// Marks each slot that is no hit by asking `is_pseudo_hit` about its color.
fn marks_by(solution: &str, guess: &str, mut is_pseudo_hit: impl FnMut(char) -> bool) -> String {
    let mark = |(actual, guessed)| match guessed {
        _ if guessed == actual => 'H',
        _ if is_pseudo_hit(guessed) => 'P',
        _ => '_',
    };
    zip(solution.chars(), guess.chars()).map(mark).collect()
}

fn found_anywhere(solution: &str, guess: &str) -> String {
    marks_by(solution, guess, |color| solution.contains(color))
}

fn hits_not_set_aside(solution: &str, guess: &str) -> String {
    let mut left = solution.to_string();
    marks_by(solution, guess, |color| {
        let was_left = left.contains(color);
        left = left.replacen(color, "", 1);
        was_left
    })
}

fn slots_never_used_up(solution: &str, guess: &str) -> String {
    marks_by(solution, guess, |color| {
        zip(solution.chars(), guess.chars())
            .any(|(actual, guessed)| actual == color && guessed != color)
    })
}

fn exchanged(solution: &str, guess: &str) -> String {
    let marks = oracle::marks(solution, guess);
    marks.replace('H', "p").replace('P', "h").to_uppercase()
}

fn swapped(solution: &str, guess: &str) -> String {
    oracle::marks(guess, solution)
}

fn right_to_left(solution: &str, guess: &str) -> String {
    let reversed = |text: &str| String::from_iter(text.chars().rev());
    reversed(&oracle::marks(&reversed(solution), &reversed(guess)))
}

/// Its pseudo-hits can be negative.
fn distinct_colors_less_hits(solution: &str, guess: &str) -> String {
    let (hits, ..) = oracle::tally(&oracle::marks(solution, guess));
    let shared: HashSet<char> = guess
        .chars()
        .filter(|&color| solution.contains(color))
        .collect();
    format!("{hits} {}", shared.len() as isize - hits as isize)
}

#[test]
fn each_wrong_scorer_gets_its_cause() {
    type Scorer = fn(&str, &str) -> String;
    let all = &["points", "counts", "marks"][..];
    for (scorer, formats, word) in [
        (found_anywhere as Scorer, all, "anywhere"),
        (swapped, &["marks"], "swapped"),
        (exchanged, all, "exchanged"),
        (hits_not_set_aside, all, "repeat"),
        (slots_never_used_up, all, "repeat"),
        (right_to_left, &["marks"], "repeat"),
    ] {
        for format in formats {
            let answer = |solution: &str, guess: &str| in_format(format, scorer(solution, guess));
            assert_eq!(
                cause_over_every_case("scorers", format, answer),
                Some(word),
                "{format}"
            );
        }
    }
    assert_eq!(
        cause_over_every_case("scorers", "counts", distinct_colors_less_hits),
        Some("repeat")
    );
}

#[test]
fn scorers_that_are_wrong_for_another_reason_get_no_cause() {
    for (format, constant) in [("points", "4"), ("counts", "0 0"), ("marks", "PPPP")] {
        assert_eq!(
            cause_over_every_case("others", format, |_, _| constant.into()),
            None
        );
    }
    let one_too_many = |solution: &str, guess: &str| {
        let (.., points) = oracle::tally(&oracle::marks(solution, guess));
        (points + 1).to_string()
    };
    assert_eq!(
        cause_over_every_case("others", "points", one_too_many),
        None
    );

    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let a_line_early = oracle::lines(&pairs[1..], oracle::points);
    let a_line_late = format!("65536\n{}", oracle::lines(&pairs, oracle::points));
    for answers in [a_line_early, a_line_late] {
        assert_eq!(cause("others", &[], &cases, &answers), None);
    }
}

#[test]
fn a_cause_needs_every_answer_to_support_it_but_not_the_missing_ones() {
    let cases = "RGYB BBBB\nRGYB YGRR\n";
    for (answers, expected) in [
        ("5\n5\n", Some("anywhere")),
        ("5\n", Some("anywhere")),
        ("5\n5\n5\n", Some("anywhere")),
        ("5\n4\n", None),
        ("2\n5\n", None),
        ("5\nfive\n", None),
        ("5\n5\ndone\n", None),
        ("", None),
    ] {
        assert_eq!(
            cause("support", &[], cases, answers),
            expected,
            "{answers:?}"
        );
    }
    assert_eq!(
        cause("support", &[], &"RGYB RGYB\n".repeat(6), &"8\n".repeat(5)),
        None
    );
}

#[test]
fn the_first_cause_that_holds_is_given() {
    // With hits and pseudo-hits exchanged, this case is worth 5 too.
    assert_eq!(cause("first", &[], "RGYB YGRR", "5"), Some("anywhere"));
    // This answer also fits the sign of a repeat.
    let cases = "RGYB RGYB\n".repeat(5) + "RGYB BBBB";
    assert_eq!(
        cause("first", &[], &cases, "8\n8\n8\n8\n8\n5"),
        Some("anywhere")
    );
}

#[test]
fn repeats_are_blamed_only_after_five_right_cases_without_one() {
    for (right, last_case, last_answer, expected) in [
        (5, "RRGB RGYB", "0", Some("repeat")),
        (5, "RGYB BGYB", "0", Some("repeat")),
        (4, "RGYB BGYB", "0", None),
        (5, "RGYB BGYR", "0", None),
        (5, "RGYB BGYB", "none", None),
    ] {
        let cases = format!("RRRR RRRR\n{}{last_case}", "RGYB RGYB\n".repeat(right));
        let answers = format!("8\n{}{last_answer}", "8\n".repeat(right));
        assert_eq!(
            cause("five-right", &[], &cases, &answers),
            expected,
            "{cases}"
        );
    }
}

#[test]
fn a_cause_is_found_in_any_game_and_spelling() {
    let wordle = ["-c", "A-Z", "-s", "5", "--marks", "GY-"];
    assert_eq!(
        cause("spelled", &wordle, "DREAD ADDED", "\"yyyyg\"\r\n"),
        Some("anywhere")
    );
    assert_eq!(
        cause("spelled", &["-f", "counts"], "RGYB YGRR", "2,1"),
        Some("exchanged")
    );
}

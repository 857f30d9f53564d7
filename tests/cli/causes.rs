//! The likely cause that `--check` gives, for small scorers that are wrong on purpose.

use std::collections::{HashMap, HashSet};
use std::iter::zip;

use crate::check::{NEXT_STEP, check};
use crate::oracle;
use crate::random::Random;
use crate::support::assert_mentions;

const WORDS: [&str; 6] = [
    "anywhere",
    "swapped",
    "exchanged",
    "twice",
    "sorted",
    "repeat",
];

/// The word of the report's cause, which must stand with its remedy just before the last line.
#[track_caller]
fn cause(folder: &str, options: &[&str], cases: &str, answers: &str) -> Option<&'static str> {
    let outcome = check(folder, options, cases.as_bytes(), answers);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(3), ""));
    let (_, rest) = outcome.stdout.split_once("likely cause: ")?;
    assert_eq!(rest.lines().count(), 3, "{rest}");
    assert!(!outcome.stdout.contains("next step"), "{}", outcome.stdout);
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

/// The right method, but `unmatched` still holds what earlier cases left in it.
fn never_cleared(unmatched: &mut HashMap<char, usize>, solution: &str, guess: &str) -> String {
    for (actual, guessed) in zip(solution.chars(), guess.chars()) {
        *unmatched.entry(actual).or_default() += usize::from(actual != guessed);
    }
    marks_by(solution, guess, |color| {
        let left = unmatched.entry(color).or_default();
        let was_left = *left > 0;
        *left -= usize::from(was_left);
        was_left
    })
}

fn hits_counted_twice(format: &str, solution: &str, guess: &str) -> String {
    let (hits, pseudo_hits, points) = oracle::tally(&oracle::marks(solution, guess));
    match format {
        "points" => (points + hits).to_string(),
        _ => format!("{hits} {}", pseudo_hits + hits),
    }
}

fn has_repeat(solution: &str, guess: &str) -> bool {
    let repeats = |code: &str| HashSet::<char>::from_iter(code.chars()).len() < code.len();
    repeats(solution) || repeats(guess)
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
    for format in ["points", "counts"] {
        let answer = |solution: &str, guess: &str| hits_counted_twice(format, solution, guess);
        assert_eq!(
            cause_over_every_case("scorers", format, answer),
            Some("twice"),
            "{format}"
        );
    }
}

#[test]
fn a_scorer_that_never_clears_its_counts_is_told_the_whole_method() {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    for format in ["points", "counts", "marks"] {
        let mut unmatched = HashMap::new();
        let answers = oracle::lines(&pairs, |solution, guess| {
            in_format(format, never_cleared(&mut unmatched, solution, guess))
        });
        let report = check("uncleared", &["-f", format], cases.as_bytes(), answers).stdout;
        assert_mentions(
            &report,
            &[
                "\nlikely cause: every wrong answer is to a case in which a code repeats a color.\n\
                 For each case, reset the score and the color counts to 0. Mark the hits. \
                 Count the solution's non-hit slots by color. Then, left to right, mark each \
                 non-hit guess slot in place: if the guessed color's count is above 0, subtract 1 \
                 from that count and mark a pseudo-hit; otherwise mark a miss.\n",
            ],
        );
    }
}

#[test]
fn a_scorer_that_never_resets_its_score_gets_the_next_step() {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let mut score = 0;
    let answers = oracle::lines(&pairs, |solution, guess| {
        let (.., points) = oracle::tally(&oracle::marks(solution, guess));
        score += points;
        score.to_string()
    });
    let report = check("never-reset", &[], cases.as_bytes(), answers).stdout;
    assert_eq!(
        report.rsplit_once("\n\n").unwrap().1,
        format!("{NEXT_STEP}\n65535 of 65536 answers wrong\n")
    );
}

#[test]
fn right_pegs_are_called_sorted_in_any_symbols_but_not_with_one_answer_changed() {
    let default_pairs = oracle::every_default_pair();
    let wordle_pairs = Random(3).pairs("ADEILNORST", 5, 20);
    for (game, pairs, symbols) in [
        (&[][..], &default_pairs, "BW."),
        (&[], &default_pairs, "+-x"),
        (&[], &default_pairs, "⚫⚪➖"),
        (&["-c", "A-Z", "-s", "5"], &wordle_pairs, "🟩🟨⬛"),
    ] {
        let options = [game, &["--marks", symbols]].concat();
        let cases = oracle::lines(pairs, oracle::spaced);
        let cause_of = |pegs: &[String]| {
            let answers = pegs
                .iter()
                .map(|pegs| oracle::respelled(pegs, symbols) + "\n");
            cause("pegs", &options, &cases, &String::from_iter(answers))
        };
        let mut pegs = Vec::from_iter(pairs.iter().map(|(s, g)| oracle::pegs(s, g)));
        assert_eq!(cause_of(&pegs), Some("sorted"), "{symbols}");

        // Still sorted, but with a peg too many.
        let with_a_miss = pegs.iter_mut().rfind(|pegs| pegs.contains('_')).unwrap();
        *with_a_miss = with_a_miss.replacen('_', "P", 1);
        assert_eq!(cause_of(&pegs), None, "{symbols}");
    }
}

#[test]
fn sorted_marks_are_told_both_ways_out() {
    let cases = b"RGYB BBBB\nRGYB RRGG\nRGYB YGRR\n";
    let report = check("ways-out", &["--marks", "BW."], cases, "B...\nBW..\nBWW.\n").stdout;
    assert_eq!(
        report.rsplit_once("\n\n").unwrap().1,
        "likely cause: every answer has the right marks, but sorted, as Mastermind's pegs are.\n\
         Put each mark in its guess slot. \
         Or, to check pegs, print their two counts, and use -f counts in place of --marks.\n\
         3 of 3 answers wrong\n"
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
fn a_cause_needs_three_wrong_answers() {
    assert_eq!(cause("three", &[], "RGYB RGYB", "4"), None);
    for (format, case, wrong, word) in [
        ("points", "RGYB BBBB\n", "5", "anywhere"),
        ("marks", "RGYB RRGG\n", "HP__", "swapped"),
        ("counts", "RGYB BBBB\n", "0 1", "exchanged"),
        ("points", "RGYB BBBB\n", "3", "twice"),
        ("marks", "RGYB BBBB\n", "H___", "sorted"),
    ] {
        for (count, expected) in [(1, None), (2, None), (3, Some(word))] {
            // Neither right answers nor missing ones make up the number.
            let cases = "RRRR GGGG\n".repeat(3) + &case.repeat(5);
            let right = in_format(format, "____".into());
            let answers = format!("{right}\n").repeat(3) + &format!("{wrong}\n").repeat(count);
            assert_eq!(
                cause("three", &["-f", format], &cases, &answers),
                expected,
                "{answers}"
            );
        }
    }
}

#[test]
fn a_cause_needs_every_answer_to_support_it_but_not_the_missing_ones() {
    let cases = "RGYB BBBB\nRGYB RRGG\nRGYB YGRR\nRGYB YGRR\n";
    for (answers, expected) in [
        ("5\n5\n5\n5\n", Some("anywhere")),
        ("5\n5\n5\n", Some("anywhere")),
        ("3\n4\n5\n", Some("twice")),
        ("5\n5\n5\n5\n5\n", Some("anywhere")),
        ("5\n5\n5\n4\n", None),
        ("2\n5\n5\n5\n", None),
        ("3\n4\n5\n4\n", None),
        ("5\n5\n5\nfive\n", None),
        ("5\n5\n5\n5\ndone\n", None),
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
    for (case, word) in [
        // Exchanged and twice give 5 too.
        ("RGYB YGRR\n", "anywhere"),
        // Twice gives 5 too.
        ("RGYY RYGB\n", "exchanged"),
    ] {
        assert_eq!(
            cause("first", &[], &case.repeat(3), "5\n5\n5\n"),
            Some(word)
        );
    }
    // Sorted gives HP__ too.
    let (cases, answers) = ("RGYB RRGG\n".repeat(3), "HP__\n".repeat(3));
    assert_eq!(
        cause("first", &["-f", "marks"], &cases, &answers),
        Some("swapped")
    );
    // These answers also fit the sign of a repeat.
    let cases = "RGYB BBBB\n".repeat(2) + &"RGYB GYBR\n".repeat(5) + "RGYB BBBB\n";
    for (answer, word) in [("5\n", "anywhere"), ("3\n", "twice"), ("9\n", "repeat")] {
        let answers = answer.repeat(2) + &"4\n".repeat(5) + answer;
        assert_eq!(cause("first", &[], &cases, &answers), Some(word));
    }
    let answers = "H___\n".repeat(2) + &"PPPP\n".repeat(5) + "H___\n";
    assert_eq!(
        cause("first", &["-f", "marks"], &cases, &answers),
        Some("sorted")
    );
}

#[test]
fn repeats_are_blamed_only_if_at_their_rate_five_other_cases_would_be_wrong() {
    let (plain, repeat) = ("RGYB RGYB\n", "RRRR RRRR\n");
    for (right_plain, right_repeats, wrong, wrong_case, expected) in [
        (5, 0, 3, "RRGB RGYB\n", Some("repeat")),
        (5, 0, 3, "RGYB BGYB\n", Some("repeat")),
        (4, 0, 3, repeat, None),
        (10, 3, 3, repeat, Some("repeat")),
        (9, 3, 3, repeat, None),
        (10, 4, 3, repeat, None),
        (50, 0, 2, repeat, None),
        (50, 0, 3, plain, None),
    ] {
        let right = plain.repeat(right_plain) + &repeat.repeat(right_repeats);
        let answered = wrong_case.repeat(wrong - 1) + &right + wrong_case;
        let answers = "0\n".repeat(wrong - 1) + &"8\n".repeat(right_plain + right_repeats) + "0";
        // Cases whose answers are missing weigh on neither side.
        for unanswered in ["", plain, repeat] {
            let cases = answered.clone() + &unanswered.repeat(9);
            assert_eq!(cause("rate", &[], &cases, &answers), expected, "{cases}");
        }
    }
    let cases = repeat.repeat(2) + &plain.repeat(50) + repeat + plain;
    for (last, expected) in [("8", Some("repeat")), ("0", None), ("none", None)] {
        let answers = "0\n".repeat(2) + &"8\n".repeat(50) + "0\n" + last;
        assert_eq!(cause("rate", &[], &cases, &answers), expected, "{last}");
    }
}

#[test]
fn a_case_with_no_repeat_counts_only_between_the_first_wrong_answer_and_the_last() {
    // `.` is a right answer with no repeat, `r` a right one with a repeat, and `X` a wrong one.
    let case_and_answer = |sign| match sign {
        '.' => ("RGYB RGYB\n", "8\n"),
        'r' => ("RRRR RRRR\n", "8\n"),
        _ => ("RRRR RRRR\n", "0\n"),
    };
    for (signs, expected) in [
        ("X..X...X", Some("repeat")),
        ("X.....XX.....", Some("repeat")),
        (".....XXX", None),
        ("XXX.....", None),
        (".....X..X..X.....", None),
        // Cases with a repeat count wherever they stand.
        ("rX..X...X", None),
        ("X..X...Xr", None),
    ] {
        let (cases, answers): (String, String) = signs.chars().map(case_and_answer).unzip();
        assert_eq!(cause("between", &[], &cases, &answers), expected, "{signs}");
    }
}

#[test]
fn over_every_case_it_takes_564_wrong_answers_to_blame_repeats() {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let right = oracle::lines(&pairs, oracle::points);
    let with_repeat = (0..pairs.len()).filter(|&at| has_repeat(&pairs[at].0, &pairs[at].1));
    for (wrong, expected) in [(1, None), (563, None), (564, Some("repeat"))] {
        let mut answers = Vec::from_iter(right.lines());
        let from_the_first = with_repeat.clone().step_by(100).take(wrong - 1);
        for at in from_the_first.chain([pairs.len() - 1]) {
            answers[at] = "9";
        }
        assert_eq!(
            cause("564", &[], &cases, &answers.join("\n")),
            expected,
            "{wrong}"
        );
    }
}

#[test]
fn a_dropped_line_or_a_stretch_of_zeros_gets_no_cause_anywhere_in_the_sorted_cases() {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let right = oracle::lines(&pairs, oracle::points);
    let right = Vec::from_iter(right.lines());
    let end = right.len();
    for at in (999..end).step_by(1000) {
        let mut dropped = right.clone();
        dropped.remove(at);
        let found = cause("sorted", &[], &cases, &dropped.join("\n"));
        assert_eq!(found, None, "line {} dropped", at + 1);

        for stretch in [0..at + 1, at..end.min(at + 1000), at..end] {
            let mut zeroed = right.clone();
            zeroed[stretch.clone()].fill("0");
            let found = cause("sorted", &[], &cases, &zeroed.join("\n"));
            assert_eq!(found, None, "zeros in {stretch:?}");
        }
    }
}

#[test]
fn a_slip_never_gets_a_cause_and_a_dropped_line_hardly_ever() {
    let (mut drops, mut blamed_drops) = (0, 0);
    let mut random = Random(1);
    for size in [1, 2, 3, 4, 5, 7, 10, 30, 100, 1000] {
        for _ in 0..30 {
            let (format, right) = random.pick(&oracle::FORMATS[..3]);
            let (colors, slots) = random.pick(&[("RGYB", 4), ("123456", 4), ("ABCDEFGHIJKL", 5)]);
            let pairs = random.pairs(colors, slots, size);
            let cases = oracle::lines(&pairs, oracle::spaced);
            let answers = oracle::lines(&pairs, right);
            let answers = Vec::from_iter(answers.lines().map(String::from));
            let at = random.below(size);

            let mut slipped = answers.clone();
            while slipped[at] == answers[at] {
                let marks = (0..slots).map(|_| random.pick(&['H', 'P', '_']));
                slipped[at] = in_format(format, marks.collect());
            }
            let mut dropped = answers;
            dropped.remove(at);

            let options = ["-f", format, "-c", colors, "-s", &slots.to_string()];
            let cause_of =
                |answers: &[String]| cause("slips", &options, &cases, &answers.join("\n"));
            assert_eq!(
                cause_of(&slipped),
                None,
                "{format}, case {} of {size}",
                at + 1
            );
            drops += 1;
            blamed_drops += usize::from(cause_of(&dropped).is_some());
        }
    }
    // A dropped line shifts the later answers, and those can fit a cause by chance.
    assert!(
        blamed_drops <= 1,
        "{blamed_drops} of {drops} dropped lines got a cause"
    );
}

#[test]
fn a_cause_is_found_in_any_game_and_spelling() {
    let wordle = ["-c", "A-Z", "-s", "5", "--marks", "GY-"];
    for (options, case, answer, word) in [
        (&wordle[..], "DREAD ADDED\n", "\"yyyyg\"\r\n", "anywhere"),
        (&["-f", "counts"], "RGYB YGRR\n", "2,1\n", "exchanged"),
        (
            &["-c", "1-6", "-f", "counts"],
            "3632 1112\n",
            "1;1\r",
            "twice",
        ),
    ] {
        assert_eq!(
            cause("spelled", options, &case.repeat(3), &answer.repeat(3)),
            Some(word)
        );
    }
}

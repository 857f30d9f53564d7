//! The README's commands for scripts: what they do, and their status, on good input and bad.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::check::NEXT_STEP;
use crate::docs::README;
use crate::oracle;
use crate::support::{Outcome, bash, fails, not_a_color, prints, rejects, with_files};

const STRICT: &str = "set -euo pipefail";

const GOOD: &[u8] = b"2\nRGYB GGYR\nRGYB YGRR\n";
/// Gives the same results as `GOOD` before it fails.
const SHORT: &[u8] = b"3\nRGYB GGYR\nRGYB YGRR\n";
const SHORT_FAULT: &str = "line 1 announces 3 cases, but the input ends after 2";

/// The README's first command that holds this text.
fn recipe(part: &str) -> &'static str {
    let mut commands = README.lines().filter_map(|line| line.strip_prefix("$ "));
    commands.find(|command| command.contains(part)).unwrap()
}

/// The script's outcome, which must be the same in strict mode as without it.
#[track_caller]
fn in_both_modes(name: &str, script: &str, files: &[(&str, &[u8])]) -> Outcome {
    let plain = bash(script, &with_files(name, files));
    let strict = format!("{STRICT}\n{script}");
    assert_eq!(bash(&strict, &with_files(name, files)), plain, "{strict}");
    plain
}

/// Holds a script that only checks to its outcome, and to leaving every file as it was.
/// In strict mode, a command after it must run only if it passed.
#[track_caller]
fn assert_checks(name: &str, script: &str, files: &[(&str, &[u8])], expected: &Outcome) {
    let folder = with_files(name, files);
    let before = contents(&folder);
    for mode in ["", STRICT] {
        let script = format!("{mode}\n{script}");
        assert_eq!(&bash(&script, &folder), expected, "{script}");
    }
    let followed = bash(&format!("{STRICT}\n{script}\necho next"), &folder);
    if expected.status == Some(0) {
        assert_eq!(followed, prints(&format!("{}next\n", expected.stdout)));
    } else {
        assert_eq!(&followed, expected);
    }
    assert_eq!(contents(&folder), before);
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    paths
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

#[test]
fn repeating_the_solution_scores_each_guess_and_stops_at_a_gap_or_a_typo() {
    let gap = r#"line 2: expected a solution and a guess, found 1 word: "RGYB""#;
    let typo = r#"line 2: guess "GGY" has 3 slots, expected 4 (see --slots)"#;
    for (second_guess, expected) in [
        ("GGYR", prints("4\n5\n")),
        ("'' GGYR", fails("4\n", gap)),
        ("GGY", fails("4\n", typo)),
    ] {
        let script = recipe("printf 'RGYB %s").replace("GGYR", second_guess);
        assert_checks("guesses", &script, &[], &expected);
    }
}

#[test]
fn the_call_with_variables_fails_on_a_guess_that_is_empty_or_looks_like_an_option() {
    for (guess, expected) in [
        ("YGRR", prints("1 2\n")),
        (
            "",
            fails("", "guess \"\" has 0 slots, expected 4 (see --slots)"),
        ),
        (
            "-h",
            fails("", &not_a_color(r#"guess "-h": '-' in slot 1"#)),
        ),
    ] {
        let script = format!(
            "solution=RGYB guess={guess}\n{}",
            recipe("slotscore -f counts --")
        );
        assert_eq!(in_both_modes("call", &script, &[]), expected);
    }
}

#[test]
fn the_call_for_a_game_asks_again_only_after_a_typo_and_ends_no_script() {
    let refused = Outcome {
        status: Some(0),
        ..fails(
            "try again\nnext\n",
            "guess \"GGY\" has 3 slots, expected 4 (see --slots)",
        )
    };
    for (guess, expected) in [("GGY", refused), ("GGYR", prints("5\nnext\n"))] {
        let script = format!("{}\necho next", recipe("try again").replace("GGY", guess));
        assert_eq!(in_both_modes("game", &script, &[]), expected);
    }
}

/// A shell drops the status of `<(…)`, so the comparison takes a pipe. There macOS's `diff` is
/// slow on big files, but a comparison that can destroy nothing is worth that.
#[test]
fn the_comparison_passes_only_right_answers_to_a_good_file() {
    let differs = |lines| Outcome {
        status: Some(1),
        ..prints(lines)
    };
    for (cases, mine, expected) in [
        (GOOD, "5\n4\n", prints("")),
        (GOOD, "5\n5\n", differs("2c2\n< 5\n---\n> 4\n")),
        (GOOD, "5,\n4\n", differs("1c1\n< 5,\n---\n> 5\n")),
        (GOOD, "5\n4\r\n", differs("2c2\n< 4\r\n---\n> 4\n")),
        (GOOD, "5\n", differs("1a2\n> 4\n")),
        (SHORT, "5\n4\n", fails("", &format!("1.in: {SHORT_FAULT}"))),
    ] {
        let files = [("1.in", cases), ("mine.txt", mine.as_bytes())];
        assert_checks("diff", recipe("| diff"), &files, &expected);
    }
}

/// The README's check of pegs, with the file `pegs` in place of its `printf`.
fn filtered(name: &str, cases: &[u8], pegs: &str) -> Outcome {
    let (_, filter) = recipe("printf 'BBW").split_once(" | ").unwrap();
    let files = [("1.in", cases), ("pegs", pegs.as_bytes())];
    in_both_modes(name, &format!("< pegs {filter}"), &files)
}

#[test]
fn the_filter_passes_right_pegs_whether_padded_bare_or_spaced() {
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let padded = oracle::lines(&pairs, |solution, guess| {
        oracle::respelled(&oracle::pegs(solution, guess), "BW.")
    });
    let bare = padded.replace('.', "");
    let spaced = padded
        .replace('B', "B ")
        .replace('W', "W ")
        .replace('.', ". ");
    for pegs in [padded, bare, spaced] {
        for end in ["\n", "\r\n"] {
            assert_eq!(
                filtered("filter", cases.as_bytes(), &pegs.replace('\n', end)),
                prints("65536 of 65536 answers right\n")
            );
        }
    }
}

#[test]
fn the_filter_fails_on_wrong_or_missing_pegs_and_on_a_bad_file() {
    for (cases, pegs, status) in [
        (GOOD, "BBW\nBW\n", 3),
        (GOOD, "", 3),
        (SHORT, "BBW\nBWW\n", 1),
    ] {
        assert_eq!(
            filtered("bad-filter", cases, pegs).status,
            Some(status),
            "{pegs:?}"
        );
    }
}

#[test]
fn the_check_shows_the_reports_end_and_keeps_its_status_or_the_programs() {
    let right = "2 of 2 answers right\n";
    let wrong = format!("{NEXT_STEP}\n1 of 2 answers wrong\n");
    let short = format!("all.txt: {SHORT_FAULT}");
    let crashed = Outcome {
        status: Some(134),
        ..prints(right)
    };
    for (cases, program, expected) in [
        (GOOD, "echo 5; echo 4", prints(right)),
        (GOOD, "echo 5; echo 5", rejects(&wrong)),
        (GOOD, "echo 5; echo 4; exit 134", crashed),
        (SHORT, "echo 5; echo 4", fails("", &short)),
    ] {
        let script = format!("mine() {{ {program}; }}\n{}", recipe("| tail"));
        assert_checks("report", &script, &[("all.txt", cases)], &expected);
    }
}

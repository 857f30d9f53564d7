//! The README's commands for scripts: what they do, and their status, on good input and bad.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::check::NEXT_STEP;
use crate::docs::README;
use crate::oracle;
use crate::support::{
    Outcome, assert_mentions, bash, fails, prints, rejects, with_files, with_stdin_left_open,
};

const STRICT: &str = "set -euo pipefail";
/// Makes a plain `>` refuse to replace a file.
const NOCLOBBER: &str = "set -o noclobber";

const GOOD: &[u8] = b"2\nRGYB GGYR\nRGYB YGRR\n";
/// Gives the same results as `GOOD` before it fails.
const SHORT: &[u8] = b"3\nRGYB GGYR\nRGYB YGRR\n";
const SHORT_FAULT: &str = "line 1 announces 3 cases, but the input ends after 2";
const NOT_AN_OPTION: &str = "guess \"-h\": '-' in slot 1 is not one of the colors RGYB \
    (one character per slot; see --colors)";

/// The README's first command that holds this text.
fn recipe(part: &str) -> &'static str {
    let mut commands = README.lines().filter_map(|line| line.strip_prefix("$ "));
    commands.find(|command| command.contains(part)).unwrap()
}

/// The script's outcome, which must be the same in every mode.
#[track_caller]
fn in_every_mode(name: &str, script: &str, files: &[(&str, &[u8])]) -> Outcome {
    let plain = bash(script, &with_files(name, files));
    for mode in [STRICT, NOCLOBBER] {
        let script = format!("{mode}\n{script}");
        assert_eq!(bash(&script, &with_files(name, files)), plain, "{script}");
    }
    plain
}

/// Holds a script that only checks to its outcome, and to leaving every file as it was.
/// In strict mode, a command after it must run only if it passed.
#[track_caller]
fn assert_checks(name: &str, script: &str, files: &[(&str, &[u8])], expected: &Outcome) {
    let folder = with_files(name, files);
    let before = contents(&folder);
    for mode in ["", STRICT, NOCLOBBER] {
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
fn the_call_with_variables_fails_on_a_guess_that_is_empty_or_looks_like_an_option() {
    for (guess, expected) in [
        ("YGRR", prints("1 2\n")),
        (
            "",
            fails("", "guess \"\" has 0 slots, expected 4 (see --slots)"),
        ),
        ("-h", fails("", NOT_AN_OPTION)),
    ] {
        let script = format!(
            "solution=RGYB guess={guess}\n{}",
            recipe("slotscore -f counts --")
        );
        assert_eq!(in_every_mode("call", &script, &[]), expected);
    }
}

#[test]
fn the_game_outlives_the_typos_that_end_a_coprocess() {
    let too_short = "guess \"GGY\" has 3 slots, expected 4 (see --slots)";
    assert_eq!(
        with_stdin_left_open(&[], "RGYB GGYR\nRGYB GGY\n"),
        fails("5\n", &format!("line 2: {too_short}"))
    );
    let script = format!("{}\nplay < typed", recipe("play()"));
    let stderr = format!(
        "error: {too_short}\n\
         error: guess \"\" has 0 slots, expected 4 (see --slots)\n\
         error: {NOT_AN_OPTION}\n"
    );
    assert_eq!(
        in_every_mode("game", &script, &[("typed", b"GGY\n\nYGRR\n-h\n")]),
        Outcome {
            stderr,
            ..prints("4\n")
        }
    );
}

#[test]
fn the_game_scores_a_last_line_with_or_without_a_line_end() {
    let script = format!("{}\nplay < typed", recipe("play()"));
    for (typed, stdout) in [
        ("GGYR\nYGRR", "5\n4\n"),
        ("GGYR\nYGRR\n", "5\n4\n"),
        ("", ""),
    ] {
        let files = [("typed", typed.as_bytes())];
        assert_eq!(in_every_mode("last-line", &script, &files), prints(stdout));
    }
}

/// Runs the README's game, in which `read` fails once stdin is a folder. Bash's complaint, whose
/// wording varies, must be all that is on stderr.
#[track_caller]
fn assert_game_ends_at_a_failed_read(name: &str, script: &str, stdout: &str) {
    let folder = with_files(name, &[("typed", b"GGYR\nYGRR\n")]);
    for mode in ["", "set -u", STRICT] {
        let script = format!("{mode}\n{}\n{script}", recipe("play()"));
        let outcome = bash(&script, &folder);
        assert_eq!(
            (outcome.status, outcome.stdout.as_str()),
            (Some(0), stdout),
            "{script}"
        );
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
        assert_mentions(&outcome.stderr, &["read: "]);
    }
}

/// A failed `read` leaves its variable as it was.
#[test]
fn the_game_scores_a_guess_once_when_the_next_read_fails() {
    // Scoring a guess spoils stdin. The count ends a game that would repeat it for ever.
    let script = r#"calls=0
        slotscore() { command slotscore "$@"; exec < .; ((++calls < 3)) || exit; }
        play < typed"#;
    assert_game_ends_at_a_failed_read("later-read", script, "5\n");
}

#[test]
fn the_game_scores_nothing_when_the_first_read_fails() {
    // The README sets `guess` in the example just above the game.
    for script in ["play < .", "guess=GGYR; play < ."] {
        assert_game_ends_at_a_failed_read("first-read", script, "");
    }
}

#[test]
fn the_functions_leave_their_callers_variables_alone() {
    let script = format!(
        "{}\n{}\nguess=RGYB f=kept\nplay < typed\noutputs\necho $guess $f",
        recipe("play()"),
        recipe("outputs()")
    );
    let files = [("typed", &b"GGYR\n"[..]), ("1.in", GOOD)];
    assert_eq!(
        in_every_mode("variables", &script, &files),
        prints("5\nRGYB kept\n")
    );
}

#[test]
fn the_loop_fails_at_a_bad_file_and_leaves_no_output_for_it() {
    // The trap shows the outputs however the script ends, and keeps its status.
    let script = format!(
        "trap 'ls *.out; cat *.out' EXIT\n{}\noutputs",
        recipe("outputs()")
    );
    let all = "1.out\n2.out\n3.out\n5\n4\n5\n4\n5\n4\n";
    let stopped = "1.out\n3.out\n5\n4\nold\n";
    for (second, expected) in [
        (GOOD, prints(all)),
        (SHORT, fails(stopped, &format!("./2.in: {SHORT_FAULT}"))),
    ] {
        let cases = [("1.in", GOOD), ("2.in", second), ("3.in", GOOD)];
        let old = ["1.out", "2.out", "3.out"].map(|file| (file, &b"old\n"[..]));
        assert_eq!(
            in_every_mode("loop", &script, &[cases, old].concat()),
            expected
        );
    }
}

#[test]
fn the_loop_takes_no_files_name_for_an_option() {
    let script = format!(
        "trap 'ls' EXIT\n{}\noutputs && cat ./-1.out",
        recipe("outputs()")
    );
    for (cases, expected) in [
        (GOOD, prints("5\n4\n-1.in\n-1.out\n")),
        (SHORT, fails("-1.in\n", &format!("./-1.in: {SHORT_FAULT}"))),
    ] {
        let files = [("-1.in", cases)];
        assert_eq!(in_every_mode("dash", &script, &files), expected);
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
        // Neither another bad file nor an old output that agrees with the answers may matter.
        let files = [
            ("0.in", SHORT),
            ("1.in", cases),
            ("1.out", mine.as_bytes()),
            ("mine.txt", mine.as_bytes()),
        ];
        assert_checks("diff", recipe("| diff"), &files, &expected);
    }
}

/// The README's check of pegs, with the file `pegs` in place of its `printf`.
fn filtered(name: &str, cases: &[u8], pegs: &str) -> Outcome {
    let (_, filter) = recipe("printf 'BBW").split_once(" | ").unwrap();
    let files = [("1.in", cases), ("pegs", pegs.as_bytes())];
    in_every_mode(name, &format!("< pegs {filter}"), &files)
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

#[test]
fn the_advised_options_stop_a_script_at_a_crash_that_the_check_cannot_see() {
    let advised = "set -eo pipefail";
    assert!(README.contains(&format!("`{advised}`")));
    let program = "(echo 5; echo 4; exit 9)";
    let piped = format!("{program} | slotscore --check - 1.in");
    let substituted = format!("slotscore --check <{program} 1.in");
    let stopped = Outcome {
        status: Some(9),
        ..prints("2 of 2 answers right\n")
    };
    let went_on = prints("2 of 2 answers right\nnext\n");
    for (options, check, expected) in [
        (advised, &piped, &stopped),
        ("set -o pipefail", &piped, &went_on),
        (advised, &substituted, &went_on),
    ] {
        let script = format!("{options}\n{check}; echo next");
        let folder = with_files("unseen", &[("1.in", GOOD)]);
        assert_eq!(&bash(&script, &folder), expected, "{script}");
    }
}

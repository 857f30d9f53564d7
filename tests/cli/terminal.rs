//! Stdin is a pseudo-terminal here, made by util-linux's `script`.

use std::fs;

use crate::support::{AMONG_CASES, BINARY, HINT, Outcome, PATIENCE, empty_cell, with_files};

const PROMPT: &str =
    "Type a solution and a guess, such as \"RGYB BYGR\" (colors RGYB). Ctrl-D ends.\n";
const TYPO: &str = "guess \"GGY\" has 3 slots, expected 4 (see --slots)";
const STOPPED: &str = "Nothing more is scored. Ctrl-D ends.\n";

/// Types `keys` and one Ctrl-D, which must be just what the binary reads: `cat` stands in for the
/// shell, and gets the next line. The output goes to files, apart from the terminal's echo.
fn typed(folder: &str, options: &str, keys: &str) -> Outcome {
    let folder = with_files(folder, &[]);
    let script = format!(r#""$BINARY" {options} >stdout 2>stderr; s=$?; cat >unread; exit $s"#);
    let output = assert_cmd::Command::new("script")
        .args(["-qec", &script, "/dev/null"])
        .envs([("BINARY", BINARY), ("SHELL", "/bin/sh")])
        .current_dir(&folder)
        .write_stdin(format!("{keys}\x04next command\n\x04"))
        .timeout(PATIENCE)
        .output()
        .expect("util-linux's `script` should be installed");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(read("unread"), "next command\n");
    Outcome {
        status: output.status.code(),
        stdout: read("stdout"),
        stderr: read("stderr"),
    }
}

fn refused(stdout: &str, faults: &[&str]) -> Outcome {
    let errors = faults.iter().map(|fault| format!("error: {fault}\n"));
    Outcome {
        status: Some(1),
        stdout: stdout.into(),
        stderr: PROMPT.to_string() + &String::from_iter(errors),
    }
}

fn stopped(stdout: &str, fault: &str) -> Outcome {
    let mut outcome = refused(stdout, &[fault]);
    outcome.stderr += STOPPED;
    outcome
}

#[test]
#[ignore = "needs util-linux's script"]
fn pairs_go_on_past_a_bad_line_and_end_with_status_1() {
    let first = format!("line 1: expected a solution and a guess, found 1 word: \"two\"; {HINT}");
    assert_eq!(
        typed("retyped", "", "two\nRGYB YGRR\nRGYB GGY\nRGYB GGYR\n"),
        refused("4\n5\n", &[&first, &format!("line 3: {TYPO}")])
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_table_goes_on_past_a_bad_row_and_ends_with_status_1() {
    let header = format!("line 3: {AMONG_CASES}");
    assert_eq!(
        typed(
            "row",
            "-",
            "guess,solution\nYGRR,\nsolution,guess\nYGRR,RGYB\n"
        ),
        refused("4\n", &[&empty_cell(2, "solution", "YGRR,"), &header])
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_title_is_refused_as_a_bad_pair() {
    let title = format!("line 1: expected a solution and a guess, found 1 word: \"Week\"; {HINT}");
    assert_eq!(
        typed("title", "", "Week\nguess,solution\nYGRR,RGYB\n"),
        refused("4\n", &[&title])
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_judge_file_stops_at_a_bad_line_but_is_read_to_its_end() {
    assert_eq!(
        typed("pasted", "", "3\nRGYB\nGGY\nRRRR\nRRRR\nBBBB\nBBBB\n"),
        stopped("", &format!("line 3: {TYPO}"))
    );
    assert_eq!(
        typed("pasted", "", "1\nRGYB\nYGRR\nRRRR\nRRRR\n"),
        stopped(
            "4\n",
            "line 4: more input after the 1 case announced on line 1"
        )
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_fault_outside_the_paste_also_leaves_none_of_it_unread() {
    let answers = with_files("bad-answers", &[("out", b"\xff\n")]).join("out");
    let options = format!("--check '{}'", answers.display());
    let fault = format!(
        "{}: line 1: not UTF-8 text; save the file as text or CSV, in UTF-8",
        answers.display()
    );
    assert_eq!(
        typed("outside", &options, "RGYB YGRR\nRGYB GGYR\n"),
        stopped("", &fault)
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_bad_line_that_the_inputs_end_finishes_asks_for_no_more() {
    // In the middle of a line, the terminal takes a Ctrl-D only to send what has been typed.
    assert_eq!(
        typed("ended", "", "1\nRGYB\nGGY\x04"),
        refused("", &[&format!("line 3: {TYPO}")])
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_check_gives_no_verdict_after_a_bad_line() {
    let answers = with_files("typed-answers", &[("out", b"4\n")]).join("out");
    let options = format!("--check '{}'", answers.display());
    assert_eq!(
        typed("checked", &options, "RGYB YGRR\nRGYB GGY\n"),
        refused("", &[&format!("the cases on stdin: line 2: {TYPO}")])
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn missing_cases_are_still_an_error() {
    assert_eq!(
        typed("missing", "", "2\nRGYB YGRR\n"),
        refused(
            "4\n",
            &["line 1 announces 2 cases, but the input ends after 1"]
        )
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn the_prompt_fits_the_game() {
    let stderr =
        "Type a solution and a guess, such as \"12312 21321\" (colors 123). Ctrl-D ends.\n";
    assert_eq!(
        typed("prompt", "-c 1-3 -s 5", "12312 21321\n"),
        Outcome {
            status: Some(0),
            stdout: "6\n".into(),
            stderr: stderr.into()
        }
    );
}

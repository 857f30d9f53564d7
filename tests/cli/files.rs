//! A file as the one argument.

use crate::support::{
    assert_mentions, fails, not_a_color, prints, run_in, usage_error, with_files,
};

const CASES: &[u8] = b"2\nRGYB\nYGRR\nRGYB\nGGYR\n";

#[test]
fn one_argument_is_a_file_and_a_dash_is_stdin() {
    let folder = with_files("named", &[("cases.txt", CASES), ("-", CASES)]);
    assert_eq!(
        run_in(&folder, &["cases.txt"], "RRRR RRRR"),
        prints("4\n5\n")
    );
    assert_eq!(run_in(&folder, &["-"], "RRRR RRRR"), prints("8\n"));
}

#[test]
fn a_lone_code_is_never_a_file() {
    let folder = with_files("lone-code", &[("rgyb", CASES)]);
    let outcome = run_in(&folder, &["rgyb"], "RRRR RRRR");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    assert_eq!(
        outcome.stderr,
        "error: the guess for \"rgyb\" is missing (for a file, put ./ before it)\n\n\
         Usage: slotscore [OPTIONS] SOLUTION GUESS\n       slotscore [OPTIONS] [FILE]\n\n\
         For more information, try '--help'.\n"
    );
    assert_eq!(run_in(&folder, &["./rgyb"], ""), prints("4\n5\n"));
}

#[test]
fn a_lone_argument_is_not_trimmed() {
    // Trimmed, these would be another file, a code and stdin.
    for name in [" cases.txt", "RGYB,", ",-"] {
        let folder = with_files("untrimmed", &[(name, CASES), ("cases.txt", b"RRRR RRRR")]);
        let outcome = run_in(&folder, &[name], "RRRR RRRR");
        assert_eq!(outcome, prints("4\n5\n"), "{name:?}");
    }
}

#[test]
fn a_file_that_cannot_be_opened_is_bad_usage() {
    let missing = std::fs::File::open("missing.txt").unwrap_err().to_string();
    assert_mentions(
        &usage_error(&["missing.txt"]),
        &["cannot open the file \"missing.txt\": ", &missing],
    );
    assert_mentions(
        &usage_error(&["."]),
        &["cannot open the file \".\": is a directory"],
    );
    assert_mentions(&usage_error(&["a\x1b[2J\nb"]), &[r#""a\u{1b}[2J\nb": "#]);
    assert_mentions(
        &usage_error(&[&"x".repeat(5000)]),
        &[&format!("\"{}...\": ", "x".repeat(200))],
    );
}

#[test]
fn every_fault_in_a_file_is_the_one_on_stdin_after_its_name() {
    let long = format!("RGYB YGRR\n{}", "R".repeat(2 << 20));
    for input in [
        &b"RGYB YGRR\nRGYB YGXR\n"[..],
        b"3\nRGYB YGRR\n",
        b"Title\n",
        b"\xff\xfe",
        b"guess,solution\n\"",
        long.as_bytes(),
    ] {
        let folder = with_files("faults", &[("cases.txt", input)]);
        let piped = run_in(&folder, &[], input);
        let fault = piped.stderr.strip_prefix("error: line").unwrap().trim_end();
        let expected = fails(&piped.stdout, &format!("cases.txt: line{fault}"));
        assert_eq!(run_in(&folder, &["cases.txt"], ""), expected);
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_is_escaped() {
    let folder = with_files("escaped", &[("a\x1b\n.txt", b"1")]);
    assert_eq!(
        run_in(&folder, &["a\x1b\n.txt"], ""),
        fails(
            "",
            r"a\u{1b}\n.txt: line 1 announces 1 case, but the input ends after 0"
        )
    );
}

#[test]
fn two_files_are_told_that_one_is_read_at_a_time() {
    let folder = with_files("two", &[("1.in", CASES), ("2.in", CASES)]);
    let fault = not_a_color(r#"solution "1.in": '1' in slot 1"#);
    let hinted = format!(
        "{fault}; two arguments are a pair, and one file is read at a time \
         (to check answers, see --check)"
    );
    assert_eq!(run_in(&folder, &["1.in", "2.in"], ""), fails("", &hinted));
    assert_eq!(run_in(&folder, &["1.in", "3.in"], ""), fails("", &fault));
}

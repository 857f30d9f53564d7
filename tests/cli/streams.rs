//! Closed pipes, and reads and writes that fail.

use std::io::Write;
use std::path::Path;
use std::process::Child;

use crate::support::{Outcome, bash, command, fails, prints, with_files};

const BAD_SECOND_LINE: &str = "RGYB YGRR\nRGYB\n";
const ITS_FAULT: &str = r#"line 2: expected a solution and a guess, found 1 word: "RGYB""#;

fn feed(mut child: Child, input: &str) -> Outcome {
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

fn with_no_reader(arguments: &[&str]) -> Child {
    use std::net::Shutdown;
    use std::os::{fd::OwnedFd, unix::net::UnixStream};
    // A pipe's reader could live on for a moment in a child that another test is starting.
    let (writer, _reader) = UnixStream::pair().unwrap();
    writer.shutdown(Shutdown::Write).unwrap();
    command(arguments)
        .stdout(OwnedFd::from(writer))
        .spawn()
        .unwrap()
}

#[test]
fn a_reader_that_has_gone_is_no_error() {
    for arguments in [&["RGYB", "YGRR"][..], &["--help"], &["--version"]] {
        assert_eq!(feed(with_no_reader(arguments), ""), prints(""));
    }
    assert_eq!(feed(with_no_reader(&[]), "5\nRGYB YGRR\n"), prints(""));
}

#[test]
fn a_reader_that_has_gone_does_not_hide_bad_input() {
    assert_eq!(
        feed(with_no_reader(&[]), BAD_SECOND_LINE),
        fails("", ITS_FAULT)
    );
}

#[test]
fn a_reader_that_has_gone_does_not_change_a_checks_status() {
    let many = "RGYB YGRR\n".repeat(20_000);
    let folder = with_files(
        "gone",
        &[("few", b"RGYB YGRR\nRGYB GGYR"), ("many", many.as_bytes())],
    );
    for (cases, answers, status) in [
        ("few", "4\n5", 0),
        ("few", "4\n9", 3),
        ("few", "4", 3),
        ("few", "4\n5\n6", 3),
        ("many", "9\n", 3),
    ] {
        let child = with_no_reader(&["--check", "-", folder.join(cases).to_str().unwrap()]);
        assert_eq!(
            feed(child, answers),
            Outcome {
                status: Some(status),
                ..prints("")
            },
            "{answers:?}"
        );
    }
}

#[test]
fn head_ends_an_endless_run_silently() {
    // BSD's `yes` prints only its first argument.
    let script = r#"yes 'RGYB YGRR' 2>/dev/null | slotscore | head -n 2; exit "${PIPESTATUS[1]}""#;
    assert_eq!(bash(script, Path::new(".")), prints("4\n4\n"));
}

#[cfg(target_os = "linux")]
mod failures {
    use std::fs::File;

    use super::*;

    const DISK_FULL: &str = "cannot write to stdout: No space left on device (os error 28)";

    fn full_disk() -> File {
        File::options().write(true).open("/dev/full").unwrap()
    }

    #[test]
    fn a_failed_write_is_an_error() {
        for (arguments, input) in [
            (&["RGYB", "YGRR"][..], ""),
            (&["--help"], ""),
            (&["--version"], ""),
            (&[], "RGYB YGRR\n"),
            (&["--check", "-", "RGYB", "YGRR"], "9\n"),
        ] {
            let child = command(arguments).stdout(full_disk()).spawn().unwrap();
            assert_eq!(feed(child, input), fails("", DISK_FULL));
        }
    }

    #[test]
    fn a_failed_write_and_bad_input_are_both_reported() {
        let child = command(&[]).stdout(full_disk()).spawn().unwrap();
        assert_eq!(
            feed(child, BAD_SECOND_LINE),
            fails("", &format!("{DISK_FULL}\nerror: {ITS_FAULT}"))
        );
    }

    #[test]
    fn a_failed_read_is_an_error() {
        for (arguments, failure) in [
            (&[][..], "cannot read stdin"),
            (
                &["--check", "-", "RGYB", "YGRR"],
                "the answers: cannot be read",
            ),
            (
                &["--check", "/dev/null"],
                "the cases on stdin: cannot be read",
            ),
        ] {
            let output = command(arguments).stdin(File::open("/").unwrap()).output();
            let fault = format!("{failure}: Is a directory (os error 21)");
            assert_eq!(Outcome::from(output.unwrap()), fails("", &fault));
        }
    }

    #[test]
    fn a_stream_open_the_wrong_way_round_is_an_error() {
        let failure = |what| {
            fails(
                "",
                &format!("cannot {what}: Bad file descriptor (os error 9)"),
            )
        };
        let output = command(&[]).stdin(full_disk()).output().unwrap();
        assert_eq!(Outcome::from(output), failure("read stdin"));
        let output = command(&["RGYB", "YGRR"])
            .stdout(File::open("/dev/null").unwrap())
            .output()
            .unwrap();
        assert_eq!(Outcome::from(output), failure("write to stdout"));
    }

    #[test]
    fn the_status_stands_when_stderr_cannot_be_written() {
        for (arguments, status) in [(&["RGYB", "YGXR"][..], 1), (&["RGYB"], 2)] {
            let output = command(arguments).stderr(full_disk()).output().unwrap();
            assert_eq!(output.status.code(), Some(status));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_that_a_stop_interrupts_is_tried_again() {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    // Linux restarts other reads by itself.
    let patience = Some(crate::support::PATIENCE);
    theirs.set_read_timeout(patience).unwrap();
    let child = command(&[]).stdin(OwnedFd::from(theirs)).spawn().unwrap();
    let script = r#"set -e
        reach() { until [[ $(< /proc/$pid/stat) == *") "[$1Z]* ]]; do :; done; }
        reach S; kill -STOP $pid; reach T; kill -CONT $pid"#;
    let script = format!("pid={}\n{script}", child.id());
    assert_eq!(bash(&script, Path::new(".")), prints(""));
    // A run that has died refuses the write, and its outcome says why.
    _ = ours.write_all(b"RGYB YGRR\n");
    drop(ours);
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert_eq!(outcome, prints("4\n"));
}

//! Ways to start the binary and to say what should come of it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{fs, thread};

use predicates::Predicate;
use predicates::str::contains;

use crate::cells::with_cells;

pub const BINARY: &str = env!("CARGO_BIN_EXE_slotscore");
pub const MIB: usize = 1 << 20;
pub const HINT: &str = "start with the number of cases, a pair on one line, \
    or a header that names the columns solution and guess (see --columns)";
pub const AMONG_CASES: &str = "a header among the cases; give one table at a time, \
    with no title that reads as a count or a pair";
pub const HIDDEN_ROW: &str = "a quoted cell holds what reads as another row; \
    look for a stray quote, or, if the cell is meant, put it on one line";
pub const INVISIBLE: &str = "is invisible or combining; a letter and its accent must be one \
    character (Unicode NFC), and any other such character must be left out";
pub const WORDLE: [&str; 6] = ["-c", "A-Z", "-s", "5", "-f", "marks"];
pub const WORDLE_POINTS: [&str; 4] = ["-c", "A-Z", "-s", "5"];

/// Only turns a hang into a failure; no test measures time.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub fn prints(stdout: &str) -> Outcome {
    Outcome {
        status: Some(0),
        stdout: stdout.into(),
        stderr: String::new(),
    }
}

pub fn fails(stdout: &str, message: &str) -> Outcome {
    Outcome {
        status: Some(1),
        stdout: stdout.into(),
        stderr: format!("error: {message}\n"),
    }
}

pub fn not_a_color(what: &str) -> String {
    format!("{what} is not one of the colors RGYB (one character per slot; see --colors)")
}

pub fn too_many_cells(line: usize, cells: usize, header: usize, separator: &str) -> String {
    format!(
        "line {line}: {cells} cells under a header of {header}; look for an extra {separator}, \
         a column with no name in the header, or a cell that holds a {separator} \
         and needs quotes, with no space before them"
    )
}

/// The row is given with a comma between its cells, and no quotes.
pub fn empty_cell(line: usize, role: &str, row: &str) -> String {
    let fault = format!("line {line}: the {role} cell is empty; fill it in, or delete the row");
    with_cells(&fault, row.split(','))
}

/// The header is given with a comma between its cells, and no quotes.
pub fn half_a_header(line: usize, missing: &str, header: &str) -> String {
    let fault = format!(
        "line {line}: the header names no {missing} column; name both with --columns SOLUTION,GUESS"
    );
    with_cells(&fault, header.split(','))
}

pub fn header_or_case(line: usize, cells: &[&str]) -> String {
    let fault = format!(
        "line {line}: could be a second header or a case; \
         if it is a header, delete it; if a case, rename the columns"
    );
    with_cells(&fault, cells)
}

pub fn open_quote(line: usize) -> String {
    format!(
        "line {line}: a quote opens a cell that does not close on this line; \
         if it is part of a header, put the whole header on one line; if not, delete this line"
    )
}

pub fn two_candidates(one: &str, other: &str) -> String {
    format!(
        "line 1: both \"{one}\" and \"{other}\" could be the solution; \
         choose with --columns SOLUTION,GUESS"
    )
}

pub fn ditto_marks(line: usize, separator: &str) -> String {
    let name = match separator {
        "," => "comma",
        ";" => "semicolon",
        _ => "tab",
    };
    format!(
        "line {line}: two quotes look like ditto marks; replace each with what it stands for, \
         or, if they enclose one cell, remove the {name} at its start or end"
    )
}

/// Bad usage, as clap reports an option's value.
pub fn invalid_value(value: &str, option: &str, fault: &str) -> Outcome {
    let message = format!(
        "invalid value '{value}' for '{option}': {fault}\n\nFor more information, try '--help'."
    );
    Outcome {
        status: Some(2),
        ..fails("", &message)
    }
}

pub fn rejects(report: &str) -> Outcome {
    Outcome {
        status: Some(3),
        ..prints(report)
    }
}

/// With each separator and line end, and with and without a byte-order mark.
pub fn spellings(table: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for separator in [",", ";", "\t"] {
        for end in ["\n", "\r\n", "\r"] {
            let saved = table.replace(',', separator).replace('\n', end);
            spellings.extend([format!("\u{feff}{saved}"), saved]);
        }
    }
    spellings
}

pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
    run_in(Path::new("."), arguments, stdin)
}

pub fn run_wordle_with_columns(names: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    run(&[&WORDLE[..], &["--columns", names]].concat(), stdin)
}

pub fn run_in(folder: &Path, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("slotscore");
    command
        .args(arguments)
        .current_dir(folder)
        .write_stdin(stdin.as_ref())
        .timeout(PATIENCE)
        .output()
        .unwrap()
        .into()
}

/// The stdout of a run that must succeed.
#[track_caller]
pub fn stdout_of(arguments: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let outcome = run(arguments, stdin);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome.stdout
}

/// The stderr of a run that must be refused as bad usage.
#[track_caller]
pub fn usage_error(arguments: &[&str]) -> String {
    let outcome = run(arguments, "");
    assert_eq!(
        (outcome.status, outcome.stdout.as_str()),
        (Some(2), ""),
        "{arguments:?}"
    );
    outcome.stderr
}

/// For texts whose wording is free to change.
#[track_caller]
pub fn assert_mentions(text: &str, facts: &[&str]) {
    for &fact in facts {
        assert!(contains(fact).eval(text), "no {fact:?} in:\n{text}");
    }
}

/// For tests that need streams of their own.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs a script that can call the binary as `slotscore`.
#[cfg(unix)]
pub fn bash(script: &str, folder: &Path) -> Outcome {
    use std::{env, iter};
    let path = env::var_os("PATH").unwrap();
    let binary_folder = Path::new(BINARY).parent().unwrap().to_owned();
    assert_cmd::Command::new("bash")
        .args(["-c", script])
        .env(
            "PATH",
            env::join_paths(iter::once(binary_folder).chain(env::split_paths(&path))).unwrap(),
        )
        // Bash warns on stderr when this names a locale that is not installed.
        .env_remove("LC_ALL")
        .current_dir(folder)
        .timeout(PATIENCE)
        .output()
        .unwrap()
        .into()
}

/// For a run that must end by itself, with no more input than this.
pub fn with_stdin_left_open(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command(arguments).spawn().unwrap();
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(input.as_ref()).unwrap();
    let (sender, outcome) = channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    outcome.recv_timeout(PATIENCE).unwrap().into()
}

/// A fresh folder with just these files in it.
pub fn with_files(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    for (file, bytes) in files {
        fs::write(folder.join(file), bytes).unwrap();
    }
    folder
}

/// The binary, held open as a script would hold it.
pub struct Coprocess {
    child: Child,
    stdin: ChildStdin,
    answers: Receiver<String>,
}

impl Coprocess {
    pub fn start(arguments: &[&str]) -> Self {
        let mut child = command(arguments).spawn().unwrap();
        let stdin = child.stdin.take().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, answers) = channel();
        thread::spawn(move || {
            stdout
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        Self {
            child,
            stdin,
            answers,
        }
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.stdin.write_all(bytes.as_ref()).unwrap();
    }

    pub fn answer(&self) -> String {
        self.answers.recv_timeout(PATIENCE).unwrap()
    }

    #[cfg(target_os = "linux")]
    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// One of the kernel's figures for the process, from `/proc/PID/FILE`.
    #[cfg(target_os = "linux")]
    pub fn figure(&self, file: &str, name: &str) -> usize {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap();
        let value = text
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .unwrap();
        value.split_whitespace().next().unwrap().parse().unwrap()
    }

    #[cfg(target_os = "linux")]
    pub fn peak_resident_bytes(&self) -> usize {
        self.figure("status", "VmHWM:") * 1024
    }

    /// Ends the input. The outcome's stdout is the answers not yet taken.
    pub fn finish(mut self) -> Outcome {
        drop(self.stdin);
        let mut stderr = String::new();
        self.child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut stderr)
            .unwrap();
        let stdout = self.answers.iter().map(|line| line + "\n").collect();
        Outcome {
            status: self.child.wait().unwrap().code(),
            stdout,
            stderr,
        }
    }
}

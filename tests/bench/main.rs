//! `cargo bench`: slotscore against two C solutions on big files, and against an
//! empty program for one call.

#[path = "../cli/random.rs"]
mod random;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use random::Random;

const SLOTSCORE: &str = env!("CARGO_BIN_EXE_slotscore");
const CASES: usize = 10_000_000;
const FILE_ROUNDS: usize = 11;
const CALL_ROUNDS: usize = 3001;

struct Job {
    name: &'static str,
    program: PathBuf,
    arguments: &'static str,
    input: Option<PathBuf>,
}

impl Job {
    fn new(
        name: &'static str,
        program: impl AsRef<Path>,
        arguments: &'static str,
        input: Option<&Path>,
    ) -> Self {
        Self {
            name,
            program: program.as_ref().into(),
            arguments,
            input: input.map(Into::into),
        }
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.program);
        // Cargo's library path would slow every start-up, and so flatter the ratio.
        command
            .args(self.arguments.split_whitespace())
            .env_remove("LD_LIBRARY_PATH");
        if let Some(input) = &self.input {
            // Arguments may name other files beside the input.
            command.current_dir(input.parent().context("no folder")?);
            command.stdin(File::open(input)?);
        }
        Ok(command)
    }

    fn output(&self) -> Result<Vec<u8>> {
        let output = self.command()?.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{} failed", self.name);
        Ok(output.stdout)
    }

    fn milliseconds(&self) -> Result<f64> {
        let mut command = self.command()?;
        let start = Instant::now();
        succeed(command.stdout(Stdio::null()))?;
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }
}

fn main() -> Result<()> {
    // `cargo test --all-targets` starts this program too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folder = scratch.join("bench");
    fs::create_dir_all(&folder)?;
    big_files(&folder)?;
    one_call(scratch.parent().context("no target folder")?)
}

fn big_files(folder: &Path) -> Result<()> {
    let file = |name: &str, colors, slots, first_line: &str, around| {
        let path = folder.join(name);
        generate(&path, colors, slots, first_line, around).map(|()| path)
    };
    let (count, spaced) = (format!("{CASES}\n"), ["", " ", "\n"]);
    let judge = file("judge.txt", "RGYB", 4, &count, ["", "\n", "\n"])?;
    let crlf = file(
        "crlf.txt",
        "RGYB",
        4,
        &count.replace('\n', "\r\n"),
        ["", "\r\n", "\r\n"],
    )?;
    let pairs = file("pairs.txt", "RGYB", 4, "", spaced)?;
    let quoted = file(
        "quoted.csv",
        "RGYB",
        4,
        "\"solution\",\"guess\"\r\n",
        ["\"", "\",\"", "\"\r\n"],
    )?;
    let digits = file("digits.txt", "123456", 4, "", spaced)?;
    let words = file("words.txt", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 5, "", spaced)?;
    let russian = file(
        "russian.txt",
        "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        5,
        "",
        spaced,
    )?;
    let table = file(
        "table.csv",
        "RGYB",
        4,
        "id,name,solution,guess\n",
        ["17,Ann,", ",", "\n"],
    )?;

    let ours = |name, arguments, input| Job::new(name, SLOTSCORE, arguments, Some(input));
    let mut jobs = vec![
        Job::new(
            "baseline.c, judge LF",
            compile("baseline", folder)?,
            "",
            Some(&judge),
        ),
        Job::new(
            "table.c, judge LF",
            compile("table", folder)?,
            "",
            Some(&judge),
        ),
        ours("points, judge LF", "", &judge),
        ours("points, judge CRLF", "", &crlf),
        ours("points, pairs", "", &pairs),
        ours("points, quoted CSV", "", &quoted),
        ours("points, table", "", &table),
        ours("points, --columns", "--columns solution,guess", &table),
    ];
    let points = jobs[0].output()?;
    for job in &jobs[1..] {
        ensure!(
            job.output()? == points,
            "{} disagrees with the baseline",
            job.name
        );
    }
    fs::write(folder.join("answers.txt"), points)?;
    jobs.extend([
        ours("counts, judge LF", "-f counts", &judge),
        ours("marks, judge LF", "-f marks", &judge),
        ours("json, judge LF", "-f json", &judge),
        ours("Mastermind counts", "-c 1-6 -f counts", &digits),
        ours("Wordle marks", "-c A-Z -s 5 -f marks", &words),
        ours("Russian Wordle marks", "-c А-ЯЁ -s 5 -f marks", &russian),
        ours("--check, judge LF", "--check answers.txt", &judge),
        Job::new("wc -l, judge LF", "wc", "-l", Some(&judge)),
    ]);
    race(&format!("{CASES} cases"), &jobs, 2, FILE_ROUNDS)
}

fn compile(name: &str, folder: &Path) -> Result<PathBuf> {
    let (source, program) = (format!("tests/bench/{name}.c"), folder.join(name));
    succeed(
        Command::new("cc")
            .args(["-O2", &source, "-o"])
            .arg(&program),
    )?;
    Ok(program)
}

fn one_call(target: &Path) -> Result<()> {
    let build = [
        "build",
        "--quiet",
        "--release",
        "--example",
        "empty",
        "--target-dir",
    ];
    succeed(Command::new(env!("CARGO")).args(build).arg(target))?;
    let jobs = [
        Job::new(
            "empty Rust program",
            target.join("release/examples/empty"),
            "RGYB YGRR",
            None,
        ),
        Job::new("slotscore RGYB YGRR", SLOTSCORE, "RGYB YGRR", None),
    ];
    race("one call", &jobs, 1, CALL_ROUNDS)
}

/// Every file of one game gets the same cases, with the three texts around their two codes.
fn generate(
    path: &Path,
    colors: &str,
    slots: usize,
    first_line: &str,
    around: [&str; 3],
) -> Result<()> {
    const BATCH: usize = 1000;
    let [before, between, after] = around;
    let mut random = Random(1);
    let mut file = BufWriter::new(File::create(path)?);
    write!(file, "{first_line}")?;
    for _ in 0..CASES / BATCH {
        for (solution, guess) in random.pairs(colors, slots, BATCH) {
            write!(file, "{before}{solution}{between}{guess}{after}")?;
        }
    }
    // Otherwise the kernel would be writing the file out during the timings.
    Ok(file.into_inner()?.sync_all()?)
}

/// Prints each job's median time and its ratio to each of the first `yardsticks` jobs'.
/// The jobs run in turn, so that a slow spell of the machine falls on them all.
fn race(title: &str, jobs: &[Job], yardsticks: usize, rounds: usize) -> Result<()> {
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..rounds {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.milliseconds()?);
        }
    }
    let medians: Vec<f64> = times.into_iter().map(median).collect();
    println!("{title}, median of {rounds} runs");
    for (job, time) in jobs.iter().zip(&medians) {
        print!("  {:22} {time:9.3} ms", job.name);
        for yardstick in &medians[..yardsticks] {
            print!(" {:6.2} x", time / yardstick);
        }
        println!();
    }
    Ok(())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

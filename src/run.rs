//! Takes each pair from the arguments or a reader, through the scorer, to the output or the check.

use std::io::{self, IsTerminal};

use anyhow::Result;

use crate::check::Verdict;
use crate::cli::{self, Cli};
use crate::fast_path::FastPath;
use crate::game::{Game, Pair};
use crate::input::Reader;
use crate::output::{Output, Style};
use crate::score::Scorer;
use crate::{arguments, streams};

pub fn run(cli: &Cli, output: &mut Output) -> Result<Verdict> {
    let game = cli.game();
    let style = arguments::style(cli)?;
    let mut check = arguments::check(cli, &game, style)?;
    let mut scorer = Scorer::new(&game);
    let mut answer = |pair: &Pair, output: &mut Output| {
        let score = scorer.score(pair);
        match &mut check {
            None => output.print(&style, &score),
            Some(check) => check.compare(&score, output)?,
        }
        Ok(())
    };

    match &cli.guess {
        Some(guess) => {
            let pair = arguments::pair(&game, &cli.solution_or_file, guess)?;
            answer(&pair, output)?;
        }
        None => {
            let refused_lines = answer_each(cli, &game, style, output, answer)?;
            if refused_lines > 0 {
                return Ok(Verdict::Withheld);
            }
        }
    }
    match check {
        Some(check) => check.finish(output),
        None => Ok(Verdict::Passed),
    }
}

/// Returns how many bad lines it reported and went past, which it does only at a terminal.
fn answer_each<F>(
    cli: &Cli,
    game: &Game,
    style: Style,
    output: &mut Output,
    mut answer: F,
) -> Result<u64>
where
    F: FnMut(&Pair, &mut Output) -> Result<()>,
{
    let cases = arguments::cases(cli, game)?;
    let mut reader = Reader::new(game, cases, cli.column_names());
    let is_typed = cli.solution_or_file == cli::STDIN && io::stdin().is_terminal();
    if is_typed {
        streams::print_to_stderr(&cli::prompt(game));
    }
    let mut fast_path = FastPath::new(cli, game, style);
    let mut refused_lines = 0;
    while !output.is_closed() && reader.read_block()? {
        loop {
            // Only for speed: this scores and prints clean cases itself, without `answer`.
            if let Some(fast_path) = &mut fast_path {
                fast_path.answer_run(&mut reader, output.buffer());
            }
            match reader.next_pair() {
                Ok(Some(pair)) => answer(pair, output)?,
                Ok(None) => break,
                Err(fault) => {
                    if !is_typed || !reader.can_go_past_a_bad_line() {
                        return Err(fault);
                    }
                    output.flush()?;
                    streams::print_error(&fault);
                    refused_lines += 1;
                }
            }
        }
        // The next read may block, and a coprocess may be waiting for these answers.
        output.flush()?;
    }
    Ok(refused_lines)
}

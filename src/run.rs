//! Takes each pair from the arguments or a reader, through the scorer, to the output or the check.

use anyhow::Result;

use crate::arguments;
use crate::check::Verdict;
use crate::cli::Cli;
use crate::fast_path::FastPath;
use crate::game::Pair;
use crate::input::Reader;
use crate::output::Output;
use crate::score::Scorer;
use crate::terminal::Terminal;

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
            let mut reader = Reader::new(&game, arguments::cases(cli, &game)?, cli.column_names());
            let fast_path = FastPath::new(cli, &game, style);
            let mut terminal = Terminal::greet(cli, &game);
            answer_each(&mut reader, fast_path, &mut terminal, output, answer)
                .or_else(|fault| terminal.read_to_end(fault, reader, output))?;
            if terminal.has_shown_a_fault() {
                return Ok(Verdict::Withheld);
            }
        }
    }
    match check {
        Some(check) => check.finish(output),
        None => Ok(Verdict::Passed),
    }
}

fn answer_each(
    reader: &mut Reader,
    mut fast_path: Option<FastPath>,
    terminal: &mut Terminal,
    output: &mut Output,
    mut answer: impl FnMut(&Pair, &mut Output) -> Result<()>,
) -> Result<()> {
    while !output.is_closed() && reader.read_block()? {
        loop {
            // Only for speed: this scores and prints clean cases itself, without `answer`.
            if let Some(fast_path) = &mut fast_path {
                fast_path.answer_run(reader, output.buffer());
            }
            match reader.next_pair() {
                Ok(Some(pair)) => answer(pair, output)?,
                Ok(None) => break,
                // Unless the cases are typed, this returns the fault.
                Err(fault) => terminal.go_past(fault, reader, output)?,
            }
        }
        // The next read may block, and a coprocess may be waiting for these answers.
        output.flush()?;
    }
    Ok(())
}

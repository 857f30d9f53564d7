//! Takes each pair from the arguments or a reader, through the scorer, to the output.

use anyhow::Result;

use crate::cli::{self, Cli};
use crate::fast_path::FastPath;
use crate::game::{Game, Pair};
use crate::input::{Reader, Source};
use crate::output::{Output, Printer};
use crate::score::Scorer;
use crate::streams::{print_error, print_to_stderr};

pub fn run(cli: &Cli, output: &mut Output) -> Result<()> {
    let game = &cli.game();
    let mut scorer = Scorer::new(game);
    let mut printer = Printer::new(cli.format, &game.palette);
    let mut answer = |pair: &Pair, output: &mut Output| {
        printer.print(pair, &scorer.score(pair), output.buffer());
    };

    if let (Some(solution), Some(guess)) = (&cli.solution, &cli.guess) {
        let mut pair = game.blank_pair();
        game.read_pair(
            solution.as_encoded_bytes(),
            guess.as_encoded_bytes(),
            &mut pair,
        )?;
        answer(&pair, output);
        return Ok(());
    }
    answer_each(Source::stdin()?, cli, game, output, answer)
}

fn answer_each(
    source: Source,
    cli: &Cli,
    game: &Game,
    output: &mut Output,
    mut answer: impl FnMut(&Pair, &mut Output),
) -> Result<()> {
    let typed = source.is_terminal;
    if typed {
        print_to_stderr(&cli::prompt(game));
    }
    let mut reader = Reader::new(game, source);
    let mut fast_path = FastPath::new(game, cli.format);
    while !output.reader_has_gone() && reader.read_block()? {
        loop {
            if let Some(fast_path) = &mut fast_path {
                fast_path.answer_run(&mut reader, output);
            }
            match reader.next_pair() {
                Ok(Some(pair)) => answer(pair, output),
                Ok(None) => break,
                Err(typo) if typed => {
                    output.flush()?;
                    print_error(&typo);
                }
                Err(error) => return Err(error),
            }
        }
        // The next read may block, and a coprocess may be waiting for these answers.
        output.flush()?;
    }
    Ok(())
}

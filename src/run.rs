//! Takes each pair from the arguments or a reader, through the scorer, to the output.

use anyhow::Result;

use crate::arguments::{self, Cases};
use crate::cli::{self, Cli};
use crate::fast_path::FastPath;
use crate::game::{Game, Pair};
use crate::input::{Reader, Source};
use crate::output::Output;
use crate::score::Scorer;
use crate::streams::{print_error, print_to_stderr};

pub fn run(cli: &Cli, output: &mut Output) -> Result<()> {
    let game = &cli.game();
    let mut scorer = Scorer::new(game);
    let mut answer = |pair: &Pair, output: &mut Output| {
        output.print(cli.format, &scorer.score(pair));
    };

    match arguments::cases(cli, game)? {
        Cases::One(pair) => answer(&pair, output),
        Cases::Many(source) => answer_each(source, cli, game, output, answer)?,
    }
    Ok(())
}

fn answer_each(
    source: Source,
    cli: &Cli,
    game: &Game,
    output: &mut Output,
    mut answer: impl FnMut(&Pair, &mut Output),
) -> Result<()> {
    let typed = source.is_typed();
    if typed {
        print_to_stderr(&cli::prompt(game));
    }
    let mut reader = Reader::new(game, source);
    let mut fast_path = FastPath::new(game, cli.format);
    while !output.reader_has_gone && reader.read_block()? {
        loop {
            if let Some(fast_path) = &mut fast_path {
                fast_path.answer_run(&mut reader, output.buffer());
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

//! Takes each pair from the arguments or a reader, through the scorer, to the output or the check.

use anyhow::Result;

use crate::arguments::{self, Cases};
use crate::check::{Check, Verdict};
use crate::cli::{self, Cli};
use crate::fast_path::FastPath;
use crate::game::{Game, Pair};
use crate::input::{Reader, Source};
use crate::output::Output;
use crate::score::Scorer;
use crate::streams::{print_error, print_to_stderr};

pub fn run(cli: &Cli, output: &mut Output) -> Result<Verdict> {
    let game = &cli.game();
    let mut check = arguments::answers(cli)?.map(|answers| Check::new(answers, cli.format));
    let mut scorer = Scorer::new(game);
    let mut answer = |pair: &Pair, output: &mut Output| {
        let score = scorer.score(pair);
        match &mut check {
            None => output.print(cli.format, &score),
            Some(check) => check.compare(&score, output)?,
        }
        Ok(())
    };

    match arguments::cases(cli, game)? {
        Cases::One(pair) => answer(&pair, output)?,
        Cases::Many(source) => answer_each(cli, game, source, output, answer)?,
    }
    check.map_or(Ok(Verdict::Passed), |check| check.finish(output))
}

fn answer_each(
    cli: &Cli,
    game: &Game,
    source: Source,
    output: &mut Output,
    mut answer: impl FnMut(&Pair, &mut Output) -> Result<()>,
) -> Result<()> {
    let is_typed = source.is_typed();
    if is_typed {
        print_to_stderr(&cli::prompt(game));
    }
    let mut reader = Reader::new(game, source);
    let mut fast_path = FastPath::new(cli, game);
    while !output.reader_has_gone && reader.read_block()? {
        loop {
            fast_path.answer_run(&mut reader, &mut output.buffer);
            match reader.next_pair() {
                Ok(Some(pair)) => answer(pair, output)?,
                Ok(None) => break,
                Err(typo) if is_typed => output.flush().map(|()| print_error(&typo))?,
                Err(error) => return Err(error),
            }
        }
        // The next read may block, and a coprocess may be waiting for these answers.
        output.flush()?;
    }
    Ok(())
}

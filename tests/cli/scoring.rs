use crate::oracle::{self, Pair};
use crate::support::{prints, run, stdout_of};

#[test]
fn the_classic_mistakes_are_not_made() {
    for (solution, guess, points) in [
        ("RGYB", "YGRR", "4\n"),
        ("RGBY", "GGRR", "3\n"),
        ("RGYB", "GGYR", "5\n"),
        ("RGYB", "RRGG", "3\n"), // every repeat earns a pseudo-hit
        ("RGYB", "BBBB", "2\n"), // an early pseudo-hit takes the slot that a later hit needs
        ("RGBB", "RRYY", "2\n"), // a hit counted again as a pseudo-hit
        ("YRGG", "RBRB", "1\n"), // the wrong repeat is marked
        ("GGYY", "YYGG", "4\n"), // distinct colors counted instead of slots
    ] {
        assert_eq!(
            run(&[solution, guess], ""),
            prints(points),
            "{solution} {guess}"
        );
    }
}

#[test]
fn every_default_pair_agrees_with_the_oracle() {
    let codes = oracle::every_code("RGYB");
    let pairs: Vec<Pair> = codes
        .iter()
        .flat_map(|solution| codes.iter().map(|guess| (solution.clone(), guess.clone())))
        .collect();
    assert_eq!(pairs.len(), 65_536);
    let output = stdout_of(&[], oracle::lines(&pairs, oracle::spaced));
    assert_eq!(output, oracle::lines(&pairs, oracle::points));
}

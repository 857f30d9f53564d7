use std::collections::BTreeMap;

use crate::long_output::assert_results;
use crate::oracle;
use crate::support::{WORDLE, prints, run, stdout_of};

#[test]
fn the_classic_mistakes_are_not_made() {
    for (solution, guess, counts, points, marks) in [
        ("RGYB", "YGRR", "1 2", "4", "PHP_"),
        ("RGBY", "GGRR", "1 1", "3", "_HP_"),
        ("RGYB", "GGYR", "2 1", "5", "_HHP"),
        ("RGYB", "RRGG", "1 1", "3", "H_P_"), // every repeat earns a pseudo-hit
        ("RGYB", "BBBB", "1 0", "2", "___H"), // a pseudo-hit takes a later hit's slot
        ("RGBB", "RRYY", "1 0", "2", "H___"), // a hit counted again as a pseudo-hit
        ("YRGG", "RBRB", "0 1", "1", "P___"), // the wrong repeat is marked
        ("GGYY", "YYGG", "0 4", "4", "PPPP"), // distinct colors counted instead of slots
    ] {
        for (format, result) in [("counts", counts), ("points", points), ("marks", marks)] {
            assert_eq!(
                run(&["-f", format, solution, guess], ""),
                prints(&format!("{result}\n"))
            );
        }
    }
}

#[test]
fn every_default_pair_agrees_with_the_oracle() {
    let pairs = oracle::every_default_pair();
    assert_eq!(pairs.len(), 65_536);
    // Clean lines take the fast path; indented ones do not. The first cases can come before its
    // table is filled, so the clean ones go twice.
    let clean = oracle::lines(&pairs, oracle::spaced);
    let indented = oracle::lines(&pairs, |solution, guess| format!(" {solution} {guess}"));
    let input = format!("{clean}{clean}{indented}");
    let three_rounds = [&pairs[..]; 3].concat();
    for (format, expected) in oracle::FORMATS {
        let output = stdout_of(&["-f", format], &input);
        assert_results(&output, &three_rounds, expected, format);
    }
}

/// The figures are from Donald Knuth, "The Computer as Master Mind" (1977).
#[test]
fn the_first_guess_1122_splits_the_codes_as_knuth_found() {
    let input: String = oracle::every_code("123456")
        .into_iter()
        .map(|code| code + " 1122\n")
        .collect();
    let output = stdout_of(&["-c", "1-6", "-f", "counts"], input);
    let mut codes_by_counts = BTreeMap::new();
    for counts in output.lines() {
        *codes_by_counts.entry(counts).or_insert(0) += 1;
    }
    let knuth = [
        ("0 0", 256),
        ("0 1", 256),
        ("0 2", 96),
        ("0 3", 16),
        ("0 4", 1),
        ("1 0", 256),
        ("1 1", 208),
        ("1 2", 36),
        ("2 0", 114),
        ("2 1", 32),
        ("2 2", 4),
        ("3 0", 20),
        ("4 0", 1),
    ];
    assert_eq!(codes_by_counts, BTreeMap::from(knuth));
}

#[test]
fn repeated_letters_are_marked_as_in_wordle() {
    assert_eq!(
        run(&WORDLE, "DREAD ADDED\nWEDGE DODGE\nXEROX FEMME\n"),
        prints("PP_PH\n__HHH\n_H___\n")
    );
}

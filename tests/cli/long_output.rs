//! Comparing outputs that `assert_eq!` would print whole. These are as exact, but show only the
//! first line that differs.

use std::iter::zip;

use crate::oracle::{self, Pair};

/// `name_line` says what the line at an index stands for.
#[track_caller]
pub fn assert_same_lines(found: &str, expected: &str, name_line: impl Fn(usize) -> String) {
    for (index, (found, expected)) in zip(lines_and_end(found), lines_and_end(expected)).enumerate()
    {
        assert_eq!(found, expected, "{}", name_line(index));
    }
}

/// The last `None` makes a text differ from a longer one.
fn lines_and_end(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.split_inclusive('\n').map(Some).chain([None])
}

/// The output must be one line for each pair, as `expected` gives it.
#[track_caller]
pub fn assert_results(
    output: &str,
    pairs: &[Pair],
    expected: impl Fn(&str, &str) -> String,
    context: &str,
) {
    assert_same_lines(output, &oracle::lines(pairs, expected), |index| {
        name_case(pairs, index, context)
    });
}

pub fn name_case(pairs: &[Pair], index: usize, context: &str) -> String {
    match pairs.get(index) {
        Some((solution, guess)) => format!("{context}, case {}: {solution} {guess}", index + 1),
        None => format!("{context}, after the last case"),
    }
}

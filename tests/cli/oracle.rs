//! The rule by brute force, as on paper. It counts no frequencies, so it shares
//! no method with the product.

#[derive(Clone, Copy, PartialEq)]
pub enum Match {
    Hit,
    /// With the index of the solution slot that it crossed out.
    PseudoHit(usize),
    Miss,
}

pub fn matches(solution: &str, guess: &str) -> Vec<Match> {
    let mut left: Vec<_> = solution.bytes().map(Some).collect();
    let mut matches = vec![Match::Miss; guess.len()];
    for (slot, color) in guess.bytes().enumerate() {
        if left[slot] == Some(color) {
            left[slot] = None;
            matches[slot] = Match::Hit;
        }
    }
    for (slot, color) in guess.bytes().enumerate() {
        if matches[slot] == Match::Hit {
            continue;
        }
        if let Some(found) = left.iter().position(|&other| other == Some(color)) {
            left[found] = None;
            matches[slot] = Match::PseudoHit(found);
        }
    }
    matches
}

pub fn points(solution: &str, guess: &str) -> String {
    let worth = |found: &Match| match found {
        Match::Hit => 2,
        Match::PseudoHit(_) => 1,
        Match::Miss => 0,
    };
    matches(solution, guess)
        .iter()
        .map(worth)
        .sum::<usize>()
        .to_string()
}

pub type Pair = (String, String);

/// One line for each pair.
pub fn lines(pairs: &[Pair], line: impl Fn(&str, &str) -> String) -> String {
    pairs
        .iter()
        .map(|(solution, guess)| line(solution, guess) + "\n")
        .collect()
}

pub fn spaced(solution: &str, guess: &str) -> String {
    format!("{solution} {guess}")
}

pub fn every_code(colors: &str) -> Vec<String> {
    (0..4).fold(vec![String::new()], |starts, _| {
        starts
            .iter()
            .flat_map(|start| colors.chars().map(move |color| format!("{start}{color}")))
            .collect()
    })
}

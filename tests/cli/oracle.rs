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
    let mut left: Vec<_> = solution.chars().map(Some).collect();
    let mut matches = vec![Match::Miss; guess.chars().count()];
    for (slot, color) in guess.chars().enumerate() {
        if left[slot] == Some(color) {
            left[slot] = None;
            matches[slot] = Match::Hit;
        }
    }
    for (slot, color) in guess.chars().enumerate() {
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

type Expected = fn(&str, &str) -> String;

/// The one-line formats, each with what it should print for a solution and a guess.
pub const FORMATS: [(&str, Expected); 4] = [
    ("points", points),
    ("counts", counts),
    ("marks", marks),
    ("json", json),
];

pub fn marks(solution: &str, guess: &str) -> String {
    let mark = |found| match found {
        Match::Hit => 'H',
        Match::PseudoHit(_) => 'P',
        Match::Miss => '_',
    };
    matches(solution, guess).into_iter().map(mark).collect()
}

/// The marks as Mastermind shows them: the hits, then the pseudo-hits, then the misses.
pub fn pegs(solution: &str, guess: &str) -> String {
    let mut marks = Vec::from_iter(marks(solution, guess).chars());
    marks.sort_by_key(|&mark| "HP_".find(mark));
    String::from_iter(marks)
}

pub fn respelled(marks: &str, symbols: &str) -> String {
    let symbol = |mark| symbols.chars().nth("HP_".find(mark).unwrap()).unwrap();
    marks.chars().map(symbol).collect()
}

/// Hits, pseudo-hits and points.
pub fn tally(marks: &str) -> (usize, usize, usize) {
    let (hits, pseudo_hits) = (marks.matches('H').count(), marks.matches('P').count());
    (hits, pseudo_hits, 2 * hits + pseudo_hits)
}

pub fn points(solution: &str, guess: &str) -> String {
    let (.., points) = tally(&marks(solution, guess));
    points.to_string()
}

fn counts(solution: &str, guess: &str) -> String {
    let (hits, pseudo_hits, _) = tally(&marks(solution, guess));
    format!("{hits} {pseudo_hits}")
}

pub fn json(solution: &str, guess: &str) -> String {
    let marks = marks(solution, guess);
    let (hits, pseudo_hits, points) = tally(&marks);
    let codes = format!(r#""solution":"{solution}","guess":"{guess}""#);
    let counts = format!(r#""hits":{hits},"pseudo_hits":{pseudo_hits},"points":{points}"#);
    format!(r#"{{{codes},{counts},"marks":"{marks}"}}"#)
}

pub type Pair = (String, String);

/// One line for each pair.
pub fn lines(pairs: &[Pair], mut line: impl FnMut(&str, &str) -> String) -> String {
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

pub fn every_default_pair() -> Vec<Pair> {
    let codes = every_code("RGYB");
    codes
        .iter()
        .flat_map(|solution| codes.iter().map(|guess| (solution.clone(), guess.clone())))
        .collect()
}

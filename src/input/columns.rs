//! Which of a header's cells name the solution and the guess.

use anyhow::{Result, bail};

use super::row::{Row, content};

const SOLUTION_ALIASES: [&str; 5] = ["secret", "answer", "target", "original", "code"];

/// Counted from 0.
#[derive(Clone, Copy)]
pub struct CodeColumns {
    pub solution: usize,
    pub guess: usize,
}

struct Candidate<'a> {
    column: usize,
    name: &'a str,
}

/// None unless the row names both.
pub fn code_columns(row: &Row) -> Result<Option<CodeColumns>> {
    let mut solutions = cells_named(row, &["solution"]);
    if solutions.is_empty() {
        solutions = cells_named(row, &SOLUTION_ALIASES);
    }
    let guesses = cells_named(row, &["guess"]);
    if solutions.is_empty() || guesses.is_empty() {
        return Ok(None);
    }
    Ok(Some(CodeColumns {
        solution: only_column("solution", &solutions)?,
        guess: only_column("guess", &guesses)?,
    }))
}

/// The first two at most, since a second is already a fault.
fn cells_named<'a>(row: &'a Row, names: &[&str]) -> Vec<Candidate<'a>> {
    let candidates = row.cells().enumerate().filter_map(|(column, cell)| {
        let name = content(cell).ok()?;
        let is_wanted = names.iter().any(|wanted| name.eq_ignore_ascii_case(wanted));
        is_wanted.then_some(Candidate { column, name })
    });
    candidates.take(2).collect()
}

fn only_column(role: &str, candidates: &[Candidate]) -> Result<usize> {
    if let [one, other] = candidates {
        bail!(
            "both {:?} and {:?} could be the {role}; name only one of them {role}",
            one.name,
            other.name
        );
    }
    Ok(candidates[0].column)
}

//! Which of a header's cells name the solution and the guess.

use anyhow::{Result, bail, ensure};

use super::columns::Columns;
use super::given_name::{GivenName, is_same_name};
use super::row::{Row, cell_text};
use crate::input::words::{NotUtf8, text};
use crate::message::{excerpt, quote};

const SOLUTION_ALIASES: [&str; 5] = ["secret", "answer", "target", "original", "code"];
/// An answer can also be a reply, and a code an id.
const DOUBTFUL_ALIASES: [&str; 2] = ["answer", "code"];
/// Each of these, anywhere in a name, makes it a rival to a doubtful alias: `Secret number`.
const RIVAL_WORDS: [&str; 5] = ["solution", "secret", "target", "original", "hidden"];
/// These do so only at the end, since ordinary logs have `answer_length` and `word count`.
const RIVAL_ENDINGS: [&str; 5] = ["answer", "code", "word", "key", "truth"];

#[derive(Clone)]
pub enum ColumnNames {
    /// `guess`, and `solution` or else one of its aliases.
    Usual,
    /// With `--columns`.
    Given {
        solution: GivenName,
        guess: GivenName,
    },
}

/// The cells that could head one column: two at most, since a second is already a fault.
type Candidates = Vec<Heading>;

struct Heading {
    column: usize,
    name: String,
}

impl ColumnNames {
    pub fn parse(list: &str) -> Result<Self> {
        const GIVE_TWO: &str =
            "give two names with a comma between them, as in target_word,guess_1";
        let names: Vec<&str> = list.split(',').map(str::trim).collect();
        match names[..] {
            [solution, guess] if !solution.is_empty() && !guess.is_empty() => {
                ensure!(!is_same_name(solution, guess), "the two names must differ");
                ensure!(
                    !is_same_name(solution, "guess"),
                    "the solution's column comes first, as in {},{}",
                    excerpt(guess),
                    excerpt(solution)
                );
                Ok(Self::Given {
                    solution: GivenName::new(solution),
                    guess: GivenName::new(guess),
                })
            }
            [_, _, _, ..] => {
                bail!("{GIVE_TWO}; if a column's name holds a comma, rename the column")
            }
            _ => bail!(GIVE_TWO),
        }
    }

    pub fn are_usual(&self) -> bool {
        matches!(self, Self::Usual)
    }

    /// None unless the row names both columns.
    pub fn find(&self, row: &Row) -> Result<Option<Columns>> {
        let solutions = self.solutions(row);
        let guesses = self.guesses(row);
        if solutions.is_empty() || guesses.is_empty() {
            return Ok(None);
        }
        refuse_two("solution", &solutions)?;
        refuse_two("guess", &guesses)?;
        Ok(Some(Columns {
            solution: solutions[0].column,
            guess: guesses[0].column,
            count: row.cells().count(),
        }))
    }

    /// Refuses a row of several cells that names one of the columns, and not the other.
    pub fn refuse_half_header(&self, row: &Row) -> Result<()> {
        let names_solution = !self.solutions(row).is_empty();
        let names_guess = !self.guesses(row).is_empty();
        if names_solution == names_guess || row.cells().count() < 2 {
            return Ok(());
        }
        let role = if names_guess { "solution" } else { "guess" };
        let Self::Given { solution, guess } = self else {
            bail!("the header names no {role} column; name both with --columns SOLUTION,GUESS");
        };
        let name = if names_guess { solution } else { guess }.as_typed();
        if !name.is_ascii() {
            // The name may well be there, in another encoding.
            ensure!(text(row.bytes()).is_ok(), NotUtf8);
        }
        let name = quote(name);
        bail!("the header names no {role} column {name}; choose another with --columns")
    }

    fn solutions(&self, row: &Row) -> Candidates {
        if let Self::Given { solution, .. } = self {
            return candidates(row, |name| solution.matches(name));
        }
        let solutions = candidates(row, |name| name.eq_ignore_ascii_case("solution"));
        if !solutions.is_empty() {
            return solutions;
        }
        let mut solutions = candidates(row, |name| is_one_of(name, &SOLUTION_ALIASES));
        if let [alias] = &solutions[..] {
            solutions.extend(first_rival(row, alias));
            solutions.sort_by_key(|heading| heading.column);
        }
        solutions
    }

    fn guesses(&self, row: &Row) -> Candidates {
        match self {
            Self::Given { guess, .. } => candidates(row, |name| guess.matches(name)),
            Self::Usual => candidates(row, |name| name.eq_ignore_ascii_case("guess")),
        }
    }
}

/// Whether this would name one of the two columns, without `--columns`.
pub fn is_usual_name(name: &str) -> bool {
    is_one_of(name, &["solution", "guess"]) || is_one_of(name, &SOLUTION_ALIASES)
}

fn headings(row: &Row) -> impl Iterator<Item = Heading> {
    row.cells().enumerate().map(|(column, cell)| {
        let name = cell_text(cell);
        Heading { column, name }
    })
}

fn candidates(row: &Row, is_wanted: impl Fn(&str) -> bool) -> Candidates {
    let wanted = headings(row).filter(|heading| is_wanted(&heading.name));
    wanted.take(2).collect()
}

fn refuse_two(role: &str, candidates: &[Heading]) -> Result<()> {
    let [one, other] = candidates else {
        return Ok(());
    };
    // Whichever column keeps its name is scored, so it matters which one is renamed.
    let remedy = if is_same_name(&one.name, &other.name) {
        format!("rename the one that is not the {role}")
    } else {
        "choose with --columns SOLUTION,GUESS".into()
    };
    let one = quote(&one.name);
    let other = quote(&other.name);
    bail!("both {one} and {other} could be the {role}; {remedy}")
}

fn first_rival(row: &Row, alias: &Heading) -> Option<Heading> {
    if !is_one_of(&alias.name, &DOUBTFUL_ALIASES) {
        return None;
    }
    headings(row).find(|other| other.column != alias.column && suggests_a_solution(&other.name))
}

fn suggests_a_solution(name: &str) -> bool {
    let name = name.trim_end_matches(|character: char| !character.is_alphabetic());
    let contains_word = |word: &str| (0..name.len()).any(|start| is_word_at(name, start, word));
    let ends_with_word = |word: &str| is_word_at(name, name.len().saturating_sub(word.len()), word);
    RIVAL_WORDS.into_iter().any(contains_word) || RIVAL_ENDINGS.into_iter().any(ends_with_word)
}

fn is_word_at(name: &str, start: usize, word: &str) -> bool {
    let end = start + word.len();
    name.get(start..end)
        .is_some_and(|part| part.eq_ignore_ascii_case(word))
        && is_word_edge(name, start)
        && is_word_edge(name, end)
}

/// A word is a run of letters, so `Secret1` has one. A capital beside a small letter starts
/// another, as in `mySECRET` and `RGBCode`.
fn is_word_edge(name: &str, position: usize) -> bool {
    let (before, after) = name.split_at(position);
    if !before.ends_with(char::is_alphabetic) || !after.starts_with(char::is_alphabetic) {
        return true;
    }
    after.strip_prefix(char::is_uppercase).is_some_and(|rest| {
        before.ends_with(char::is_lowercase) || rest.starts_with(char::is_lowercase)
    })
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| name.eq_ignore_ascii_case(other))
}

//! The likely cause of wrong answers. A suspect is dropped at the first answer that it does
//! not give, and is named only on enough evidence: a wrong diagnosis costs more than none.

use super::mistake::{Mimic, Mistake};
use super::shape::Shape;
use crate::game::{Color, ColorSet, Game, Pair};
use crate::output::Style;
use crate::score::Score;

/// One or two wrong answers fit some mistake by chance too often.
const MIN_WRONG: u64 = 3;
/// Repeats are blamed only if enough cases without one were answered rightly. Enough means that
/// this many of them would have been wrong, had they failed as often as the cases with a repeat.
/// Less proves nothing: 99% of the default game's cases have a repeat, so most slips fall on one.
const MIN_WOULD_BE_WRONG: u128 = 5;

/// Many faults show only on repeats, so the remedy is the whole method. In the default game they
/// include counts and marks kept from the case before, since there a case with no repeat has no
/// miss and leaves no count over.
const REPEAT: &str = "every wrong answer is to a case in which a code repeats a color.\n\
    For each case, reset the score and the color counts to 0. Mark the hits. \
    Count the solution's non-hit slots by color. \
    Then, left to right, mark each non-hit guess slot in place: if the guessed color's count \
    is above 0, subtract 1 from that count and mark a pseudo-hit; otherwise mark a miss.";

pub struct Diagnosis<'a> {
    /// The mistakes that give every answer so far, the likeliest first.
    suspects: Vec<Mistake>,
    mimic: Mimic<'a>,
    wrong: u64,
    is_wrong_without_repeat: bool,
    cases_with_repeat: u64,
    /// The cases with no repeat between the first wrong answer and the latest. Those outside say
    /// nothing: a sorted file starts and ends with thousands of repeats, and any fault that stays
    /// in such a stretch is wrong only on repeats.
    no_repeat_between_wrong_answers: u64,
    /// The same cases, counted up to the latest answer, right or wrong.
    no_repeat_since_first_wrong: u64,
}

impl<'a> Diagnosis<'a> {
    pub fn new(game: &'a Game, style: Style, shape: Shape) -> Self {
        Self {
            suspects: Mistake::shown_by(shape).to_vec(),
            mimic: Mimic::new(game, style),
            wrong: 0,
            is_wrong_without_repeat: false,
            cases_with_repeat: 0,
            no_repeat_between_wrong_answers: 0,
            no_repeat_since_first_wrong: 0,
        }
    }

    /// `answer` is spelled as we would print it.
    pub fn record_answer(&mut self, score: &Score, answer: &[u8], is_right: bool) {
        self.suspects
            .retain(|&mistake| self.mimic.answer(mistake, score) == answer);
        if has_repeat(score.pair) {
            self.cases_with_repeat += 1;
        } else if !is_right {
            self.is_wrong_without_repeat = true;
        } else if self.wrong > 0 {
            self.no_repeat_since_first_wrong += 1;
        }
        if !is_right {
            self.wrong += 1;
            self.no_repeat_between_wrong_answers = self.no_repeat_since_first_wrong;
        }
    }

    /// With its remedy, on a second line.
    pub fn likely_cause(&self) -> Option<&'static str> {
        if self.wrong < MIN_WRONG {
            return None;
        }
        match self.suspects.first() {
            Some(mistake) => Some(mistake.cause_and_remedy()),
            None => self.fails_only_on_repeats().then_some(REPEAT),
        }
    }

    fn fails_only_on_repeats(&self) -> bool {
        // `no_repeat × (wrong / cases_with_repeat) ≥ MIN_WOULD_BE_WRONG`, without the division.
        let no_repeat = u128::from(self.no_repeat_between_wrong_answers);
        let has_enough_evidence = no_repeat * u128::from(self.wrong)
            >= MIN_WOULD_BE_WRONG * u128::from(self.cases_with_repeat);
        !self.is_wrong_without_repeat && has_enough_evidence
    }
}

fn has_repeat(pair: &Pair) -> bool {
    let (solution, guess) = pair.codes();
    repeats_a_color(solution) || repeats_a_color(guess)
}

fn repeats_a_color(code: &[Color]) -> bool {
    let mut seen = ColorSet::EMPTY;
    code.iter().any(|&color| !seen.insert(color))
}

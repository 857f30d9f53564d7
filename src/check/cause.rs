//! The likely cause of wrong answers. A suspect is dropped at the first answer that it does
//! not give, and is named only on enough evidence: a wrong diagnosis costs more than none.

use super::mistake::{Mimic, Mistake};
use super::shape::Shape;
use crate::game::{Color, ColorSet, Game, Pair};
use crate::output::Style;
use crate::score::Score;

/// One or two wrong answers fit some mistake by chance too often.
const MIN_WRONG: u64 = 3;
/// How many cases with no repeat must have escaped a failure that the others' rate predicts.
/// 99% of the default game's cases have a repeat, so almost any slip falls on one.
const MIN_SPARED: u128 = 5;

const REPEAT: &str = "every wrong answer is to a case in which a code repeats a color.\n\
    Count each color's unmatched solution slots, and use one up for each pseudo-hit, left to right.";

pub struct Diagnosis<'a> {
    /// The mistakes that give every answer so far, the likeliest first.
    suspects: Vec<Mistake>,
    mimic: Mimic<'a>,
    with_repeat: Answered,
    without_repeat: Answered,
}

/// The answers to one kind of case.
#[derive(Default)]
struct Answered {
    all: u64,
    wrong: u64,
}

impl<'a> Diagnosis<'a> {
    pub fn new(game: &'a Game, style: Style, shape: Shape) -> Self {
        Self {
            suspects: Mistake::shown_by(shape).to_vec(),
            mimic: Mimic::new(game, style),
            with_repeat: Answered::default(),
            without_repeat: Answered::default(),
        }
    }

    /// `answer` is spelled as we would print it.
    pub fn hear(&mut self, score: &Score, answer: &[u8], is_right: bool) {
        self.suspects
            .retain(|&mistake| self.mimic.answer(mistake, score) == answer);
        let answered = if has_repeat(score.pair) {
            &mut self.with_repeat
        } else {
            &mut self.without_repeat
        };
        answered.all += 1;
        answered.wrong += u64::from(!is_right);
    }

    /// With its remedy, on a second line.
    pub fn likely_cause(&self) -> Option<&'static str> {
        if self.with_repeat.wrong + self.without_repeat.wrong < MIN_WRONG {
            return None;
        }
        match self.suspects.first() {
            Some(mistake) => Some(mistake.cause_and_remedy()),
            None => self.fails_only_on_repeats().then_some(REPEAT),
        }
    }

    fn fails_only_on_repeats(&self) -> bool {
        let (with, without) = (&self.with_repeat, &self.without_repeat);
        // The spared cases are `without.all` times the rate `with.wrong / with.all`.
        let spares_enough =
            u128::from(with.wrong) * u128::from(without.all) >= MIN_SPARED * u128::from(with.all);
        without.wrong == 0 && spares_enough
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

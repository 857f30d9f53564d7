//! The likely cause of wrong answers. A suspect is dropped at the first answer that it does
//! not give, so the report says only what every answer supports.

use std::iter::zip;

use crate::game::{Color, ColorSet, Game, Pair};
use crate::output::{Format, Style};
use crate::score::{Mark, Score, Scorer};

/// With fewer, a program that is nearly always wrong could seem to fail only on repeats.
const MIN_RIGHT_WITHOUT_REPEAT: u64 = 5;

const REPEAT: &str = "every wrong answer is to a case in which a code repeats a color.\n\
    Count each color's unmatched solution slots, and use one up for each pseudo-hit, left to right.";

#[derive(Clone, Copy)]
enum Mistake {
    Anywhere,
    Swapped,
    Exchanged,
}

impl Mistake {
    fn cause_and_remedy(self) -> &'static str {
        match self {
            Self::Anywhere => {
                "every answer is what you get if a color found anywhere in the solution is a pseudo-hit.\n\
                 Set the hits aside first, then match each solution slot at most once."
            }
            Self::Swapped => {
                "every answer would be right with the solution and the guess swapped.\n\
                 Read the solution first, and give one mark for each slot of the guess."
            }
            Self::Exchanged => {
                "every answer would be right with hits and pseudo-hits exchanged.\n\
                 A hit is the right color in the right slot: it is worth 2, and comes first in counts and --marks."
            }
        }
    }
}

pub struct Diagnosis<'a> {
    /// The mistakes that give every answer so far, the likeliest first.
    suspects: Vec<Mistake>,
    mimic: Mimic<'a>,
    has_wrong_answer: bool,
    /// Whether every wrong answer so far was to a case with a repeat.
    suspects_repeats: bool,
    right_without_repeat: u64,
}

impl<'a> Diagnosis<'a> {
    pub fn new(game: &'a Game, style: Style) -> Self {
        let suspects = match style.format {
            Format::Marks => vec![Mistake::Anywhere, Mistake::Swapped, Mistake::Exchanged],
            // A swap changes no count, so right answers would never drop that suspect.
            _ => vec![Mistake::Anywhere, Mistake::Exchanged],
        };
        Self {
            suspects,
            mimic: Mimic::new(game, style),
            has_wrong_answer: false,
            suspects_repeats: true,
            right_without_repeat: 0,
        }
    }

    /// `answer` is spelled as we would print it.
    pub fn hear_right(&mut self, score: &Score, answer: &[u8]) {
        self.drop_suspects(score, answer);
        if self.right_without_repeat < MIN_RIGHT_WITHOUT_REPEAT && !has_repeat(score.pair) {
            self.right_without_repeat += 1;
        }
    }

    pub fn hear_wrong(&mut self, score: &Score, answer: &[u8]) {
        self.drop_suspects(score, answer);
        self.has_wrong_answer = true;
        if self.suspects_repeats && !has_repeat(score.pair) {
            self.suspects_repeats = false;
        }
    }

    /// With its remedy, on a second line.
    pub fn likely_cause(&self) -> Option<&'static str> {
        if !self.has_wrong_answer {
            return None;
        }
        if let Some(mistake) = self.suspects.first() {
            return Some(mistake.cause_and_remedy());
        }
        let is_right_otherwise = self.right_without_repeat >= MIN_RIGHT_WITHOUT_REPEAT;
        (self.suspects_repeats && is_right_otherwise).then_some(REPEAT)
    }

    fn drop_suspects(&mut self, score: &Score, answer: &[u8]) {
        self.suspects
            .retain(|&mistake| self.mimic.answer(mistake, score) == answer);
    }
}

/// Answers as a program with one mistake would, starting from the right rule's marks.
struct Mimic<'a> {
    style: Style,
    scorer: Scorer,
    swapped: Pair<'a>,
    marks: Vec<Mark>,
    answer: Vec<u8>,
}

impl<'a> Mimic<'a> {
    fn new(game: &'a Game, style: Style) -> Self {
        Self {
            style,
            scorer: Scorer::new(game),
            swapped: Pair::new(game),
            marks: Vec::new(),
            answer: Vec::new(),
        }
    }

    fn answer(&mut self, mistake: Mistake, right: &Score) -> &[u8] {
        self.marks.clear();
        match mistake {
            Mistake::Anywhere => self.marks.extend(marks_found_anywhere(right)),
            Mistake::Swapped => {
                self.swapped.copy_swapped(right.pair);
                self.marks.extend(self.scorer.score(&self.swapped).marks);
            }
            Mistake::Exchanged => self.marks.extend(right.marks.iter().map(exchanged)),
        }
        let count = |wanted| self.marks.iter().filter(|&&mark| mark == wanted).count();
        let mistaken = Score {
            pair: right.pair,
            hits: count(Mark::Hit),
            pseudo_hits: count(Mark::PseudoHit),
            marks: &self.marks,
        };
        self.answer.clear();
        self.style.append(&mistaken, &mut self.answer);
        &self.answer
    }
}

fn marks_found_anywhere(right: &Score) -> impl Iterator<Item = Mark> {
    let (solution, guess) = right.pair.codes();
    let in_solution = ColorSet::of(solution);
    zip(right.marks, guess).map(move |(&mark, &color)| match mark {
        Mark::Miss if in_solution.contains(color) => Mark::PseudoHit,
        _ => mark,
    })
}

fn exchanged(mark: &Mark) -> Mark {
    match mark {
        Mark::Hit => Mark::PseudoHit,
        Mark::PseudoHit => Mark::Hit,
        Mark::Miss => Mark::Miss,
    }
}

fn has_repeat(pair: &Pair) -> bool {
    let (solution, guess) = pair.codes();
    repeats_a_color(solution) || repeats_a_color(guess)
}

/// However long the code is, this ends by slot 256, since there are no more colors.
fn repeats_a_color(code: &[Color]) -> bool {
    (1..code.len()).any(|slot| code[..slot].contains(&code[slot]))
}

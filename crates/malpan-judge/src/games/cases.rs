//! Makes a game a problem, and turns cases back into the game's own.

use malpan_core::{Game, Puzzle, Rng, with_puzzle};

use crate::problem::{Case, Problem};

pub fn solved<P: Puzzle>(puzzle: P, cases: &[P::Case]) -> Vec<Case> {
    let pairs = cases.iter().zip(puzzle.solve_all(cases));
    pairs.map(|(case, right)| Case::new(case, right)).collect()
}

/// `input` must be valid.
pub fn given(game: Game, input: &str) -> Case {
    game.case(input).expect("it is valid")
}

pub fn typed<P: Puzzle>(_: P, case: &Case) -> P::Case {
    let read = malpan_core::input::Reader::of_text(&case.input).case_alone();
    read.expect("a case is always valid")
}

/// A program's answers, as a game's mistakes predict them.
pub fn numbers<'a, P: Puzzle>(
    puzzle: P,
    answers: impl Iterator<Item = (&'a Case, &'a str)>,
) -> Vec<(P::Case, i32)> {
    let number = |(case, answer): (_, &str)| Some((typed(puzzle, case), answer.parse().ok()?));
    answers.filter_map(number).collect()
}

pub fn suite_of<P: Puzzle>(puzzle: P) -> Vec<P::Case> {
    puzzle.suite().into_iter().map(|entry| entry.case).collect()
}

/// Those that are no harder to follow.
pub fn simpler<P: Puzzle>(puzzle: P, case: &P::Case) -> impl Iterator<Item = P::Case> + use<P> {
    let (effort, all) = (puzzle.effort(case), puzzle.smaller(case).into_iter());
    all.filter(move |smaller| puzzle.effort(smaller) <= effort)
}

impl Problem for Game {
    fn suite(&self) -> Vec<Case> {
        with_puzzle!(self, |puzzle| solved(puzzle, &suite_of(puzzle)))
    }

    fn fresh(&self, count: usize, rng: &mut Rng) -> Vec<Case> {
        with_puzzle!(self, |puzzle| solved(puzzle, &aimed(puzzle, count, rng)))
    }

    fn smallest(&self, count: usize, rng: &mut Rng) -> Vec<Case> {
        with_puzzle!(self, |puzzle| solved(puzzle, &smallest(puzzle, count, rng)))
    }

    fn smaller(&self, case: &Case, part: usize) -> Option<Vec<Case>> {
        (part == 0).then(|| {
            with_puzzle!(self, |puzzle| {
                let cases = simpler(puzzle, &typed(puzzle, case));
                solved(puzzle, &Vec::from_iter(cases))
            })
        })
    }

    fn case(&self, input: &str) -> Option<Case> {
        Some(Case::new(input, self.solve(input).ok()?))
    }

    fn effort(&self, case: &Case) -> u32 {
        with_puzzle!(self, |puzzle| puzzle.effort(&typed(puzzle, case)))
    }

    /// The number that the output ends in.
    fn answer_in(&self, output: &str) -> Option<String> {
        let is_break = |c: char| c.is_whitespace() || c == ':' || c == '=';
        let last = output.trim_end().rsplit(is_break).next()?;
        Some(last.parse::<i32>().ok()?.to_string())
    }

    fn rounds(&self, case: &Case) -> Option<u64> {
        with_puzzle!(self, |puzzle| moves(puzzle, case))
    }

    fn is_familiar(&self) -> bool {
        true
    }
}

// What a game provides beyond its public interface can be reached only through a type parameter.

fn aimed<P: Puzzle>(puzzle: P, count: usize, rng: &mut Rng) -> Vec<P::Case> {
    puzzle.aimed_cases(count, &suite_of(puzzle), rng)
}

fn smallest<P: Puzzle>(puzzle: P, count: usize, rng: &mut Rng) -> Vec<P::Case> {
    puzzle.smallest_cases(count, rng)
}

fn moves(puzzle: impl Puzzle, case: &Case) -> Option<u64> {
    puzzle.moves_to_play(&typed(puzzle, case))
}

/// The game that stops after so many dice.
pub fn opening<P: Puzzle>(puzzle: P, case: &P::Case, dice: usize) -> Case {
    let (input, right) = (puzzle.opening(case, dice)).expect("it has dice");
    Case::new(input, right)
}

//! Fresh inputs that are worth a run.
//!
//! Most random games never end, and a -1 hides whatever a program got wrong. So most of these
//! are short games that do end, each chosen for the situations that the others have lacked.

use rustc_hash::FxHashMap;

use super::case::Case;
use super::fast;
use super::generate::{random, random_of_size, reflect, vary};
use super::rules::Variant;
use super::situation::Situation;
use crate::rng::Rng;
use crate::rulebook::Shape;

/// Each chosen game is the best of this many.
const CANDIDATES: usize = 3;
const LONGEST: i32 = 40;

pub(super) fn aimed(variant: Variant, count: usize, suite: &[Case], rng: &mut Rng) -> Vec<Case> {
    let (mut short, mut seen) = (Vec::new(), FxHashMap::<Situation, u32>::default());
    let mut next = |index: usize| match index % 8 {
        // Any size, and any ending or none.
        3 => random(Shape::default(), rng),
        // The suite has what is too rare to meet by chance, such as turn 1000.
        7 if index % 16 == 7 => reflect(rng.pick(suite), rng),
        7 => vary(rng.pick(suite), rng),
        _ => {
            while short.len() < CANDIDATES {
                short.extend(short_games(variant, rng));
            }
            let candidates = short.split_off(short.len() - CANDIDATES).into_iter();
            let with_situations = |case: Case| {
                (
                    Vec::from_iter(Situation::all_in(variant, &case, LONGEST as u32)),
                    case,
                )
            };
            let novelty =
                |situation: &Situation| 1_000_000 / (1 + seen.get(situation).unwrap_or(&0));
            let rarest = |(situations, _): &(Vec<_>, _)| situations.iter().map(novelty).max();
            let (situations, case) = candidates
                .map(with_situations)
                .max_by_key(rarest)
                .expect("there are candidates");
            situations
                .into_iter()
                .for_each(|situation| *seen.entry(situation).or_default() += 1);
            case
        }
    };
    (0..count).map(&mut next).collect()
}

/// Some crowded games that soon end.
pub fn short_games(variant: Variant, rng: &mut Rng) -> impl Iterator<Item = Case> + use<> {
    let cases =
        Vec::from_iter((0..256).map(|_| random_of_size(rng.within(4, 6), rng.within(5, 10), rng)));
    let answers = fast::solve_short(variant, &cases, LONGEST as u8);
    cases
        .into_iter()
        .zip(answers)
        .filter(|(_, answer)| (1..=LONGEST).contains(answer))
        .map(|(case, _)| case)
}

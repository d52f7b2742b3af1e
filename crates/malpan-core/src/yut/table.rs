//! The batch kernel: the answers to all 9,765,625 inputs, computed in a few milliseconds.
//!
//! It meets in the middle. Only 719 positions can follow five dice, and 17 on average
//! follow a given five. Each position gets a row with its best finish for every last five
//! dice. The row of answers for a first five is then the maximum of about 17 such rows,
//! each raised by the best score on the way to its position: all vector instructions.

use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

use super::search::Occupied;
use super::{Case, DICE, Die, PIECES, Position};

/// Building the table takes about as long as searching this many cases.
pub(super) const WORTH_IT: usize = 3000;

const HALF: usize = DICE / 2;
const FACES: usize = Die::ALL.len();

/// Five dice score at most 200, but ten score up to 284. Less this, they too fit in a byte.
const BASE: u8 = 32;

/// A position, by its index in its layer, and the score on the way there.
#[derive(Clone, Copy, Default)]
struct Reached {
    position: u16,
    score: u8,
}

type Moves = ArrayVec<[Reached; PIECES]>;

/// The positions that can follow some number of dice, each with its moves for every face.
type Layer = Vec<[Moves; FACES]>;

/// Answers less [`BASE`], in the order of the dice read as a number in base five.
pub(super) struct Table(Vec<u8>);

impl Table {
    pub(super) fn new() -> Self {
        let layers = layers();
        let mut rows = last_die_rows(&layers[DICE - 1]);
        let mut width = FACES;
        for layer in layers[HALF..DICE - 1].iter().rev() {
            rows = best_rows(layer.iter().flatten().map(Moves::as_slice), &rows, width, 0);
            width *= FACES;
        }
        let openings = openings(&layers[..HALF]);
        Self(best_rows(
            openings.iter().map(Vec::as_slice),
            &rows,
            width,
            BASE,
        ))
    }

    pub(super) fn answers(&self, cases: &[Case]) -> Vec<i32> {
        let rank = |case: &Case| {
            case.dice()
                .iter()
                .fold(0, |rank, die| rank * FACES + die.index())
        };
        // In a loop of their own, the look-ups wait for memory all at once.
        let ranks: Vec<usize> = cases.iter().map(rank).collect();
        ranks
            .iter()
            .map(|&rank| i32::from(self.0[rank]) + i32::from(BASE))
            .collect()
    }
}

/// The graph of all games, one layer for each die.
fn layers() -> Vec<Layer> {
    let mut positions = vec![Occupied::from(Position::START)];
    let mut indices = FxHashMap::default();
    let layer = |roll| {
        let mut following = Vec::new();
        indices.clear();
        let mut index_of = |position| {
            *indices.entry(position).or_insert_with(|| {
                following.push(position);
                following.len() as u16 - 1
            })
        };
        let mut moves_of = |position: &Occupied, die| {
            let mut moves = Moves::new();
            position.for_each_move(die, |score, next| {
                // Where the last die leads does not matter.
                let position = if roll < DICE { index_of(next) } else { 0 };
                moves.push(Reached {
                    position,
                    score: score as u8,
                });
            });
            moves
        };
        let layer = positions
            .iter()
            .map(|position| Die::ALL.map(|die| moves_of(position, die)))
            .collect();
        positions = following;
        layer
    };
    (1..=DICE).map(layer).collect()
}

/// For each way that the dice of `layers` can fall, the positions that can follow.
fn openings(layers: &[Layer]) -> Vec<Vec<Reached>> {
    let extend = |opening: &[Reached], layer: &Layer, face: usize| {
        let mut reached: Vec<Reached> = Vec::with_capacity(opening.len() * PIECES);
        for before in opening {
            for step in layer[usize::from(before.position)][face] {
                let score = before.score + step.score;
                match reached
                    .iter_mut()
                    .find(|known| known.position == step.position)
                {
                    Some(known) => known.score = known.score.max(score),
                    None => reached.push(Reached { score, ..step }),
                }
            }
        }
        reached
    };
    layers
        .iter()
        .fold(vec![vec![Reached::default()]], |openings, layer| {
            let longer = openings
                .iter()
                .flat_map(|opening| (0..FACES).map(|face| extend(opening, layer, face)));
            longer.collect()
        })
}

fn last_die_rows(layer: &Layer) -> Vec<u8> {
    let best = |moves: &Moves| moves.iter().fold(0, |best, step| step.score.max(best));
    layer.iter().flatten().map(best).collect()
}

/// A row for each set of choices: the best of its positions' `rows`, with their scores added.
fn best_rows<'a>(
    choices: impl Iterator<Item = &'a [Reached]> + Clone,
    rows: &[u8],
    width: usize,
    base: u8,
) -> Vec<u8> {
    let mut bests = vec![0u8; choices.clone().count() * width];
    for (choices, bests) in choices.zip(bests.chunks_exact_mut(width)) {
        for choice in choices {
            let row = &rows[usize::from(choice.position) * width..][..width];
            let raise = choice.score.wrapping_sub(base);
            for (best, later) in bests.iter_mut().zip(row) {
                *best = later.wrapping_add(raise).max(*best);
            }
        }
    }
    bests
}

//! Makes valid cases: at random, and as variations of others.

use super::board::{Cell, Colour, Direction, Piece};
use super::case::{Case, PIECE_COUNTS, SIZES};
use crate::rng::Rng;
use crate::rulebook::Shape;
use Colour::{Blue, Red, White};

/// Colours to draw from. Crowded boards mostly loop, and open ones play long games.
const PALETTES: [&[Colour]; 4] = [
    &[White, Red, Blue],
    &[
        White, White, White, White, White, White, Red, Red, Red, Blue,
    ],
    &[White, White, Red, Red, Red, Red, Blue],
    &[White, Red],
];

/// How many cases [`fresh_cases`] tries at random, and then as variations.
const TRIES: usize = 400;

pub(super) fn random(shape: Shape, rng: &mut Rng) -> Case {
    let size = rng.within(*SIZES.start(), *SIZES.end());
    let count = rng.within(*PIECE_COUNTS.start(), *PIECE_COUNTS.end());
    random_of_size(
        shape.size.unwrap_or(size),
        shape.pieces.unwrap_or(count),
        rng,
    )
}

/// A random case with this N and K, which must be valid.
pub fn random_of_size(size: u8, count: u8, rng: &mut Rng) -> Case {
    let palette = *rng.pick(&PALETTES);
    let mut pieces: Vec<Piece> = Vec::new();
    while pieces.len() < count.into() {
        let piece = random_piece(size, rng);
        if pieces.iter().all(|other| other.cell != piece.cell) {
            pieces.push(piece);
        }
    }
    Case::assemble(size, |_, _| *rng.pick(palette), &pieces).expect("N and K are valid")
}

fn random_piece(size: u8, rng: &mut Rng) -> Piece {
    let cell = Cell::at(rng.within(1, size), rng.within(1, size));
    Piece {
        cell,
        direction: *rng.pick(&Direction::ALL),
    }
}

/// The case with one cell repainted, or one piece turned, moved or renumbered.
pub fn vary(case: &Case, rng: &mut Rng) -> Case {
    loop {
        let mut pieces = case.pieces().to_vec();
        let (index, other) = (rng.below(pieces.len()), rng.below(pieces.len()));
        let new = random_piece(case.size(), rng);
        let mut paint = None;
        match rng.below(8) {
            0 => pieces[index].direction = new.direction,
            1 | 2 => pieces[index] = new,
            3 => pieces.swap(index, other),
            _ => paint = Some(*rng.pick(&[White, Red, Blue])),
        }
        let colour = |row, column| {
            let cell = Cell::at(row, column);
            paint
                .filter(|_| cell == new.cell)
                .unwrap_or(case.colour(cell))
        };
        if let Some(varied) =
            Case::assemble(case.size(), colour, &pieces).filter(|varied| varied != case)
        {
            return varied;
        }
    }
}

/// The same game in a mirror, or turned on its side.
pub(super) fn reflect(case: &Case, rng: &mut Rng) -> Case {
    let mirror = |place| case.size() + 1 - place;
    let kind = rng.below(3);
    // Each of the three is its own inverse.
    let cell = |row, column| {
        [
            Cell::at(mirror(row), column),
            Cell::at(row, mirror(column)),
            Cell::at(column, row),
        ][kind]
    };
    let directions = [[1, 2, 4, 3], [2, 1, 3, 4], [4, 3, 2, 1]][kind];
    let piece = |piece: &Piece| Piece {
        cell: cell(piece.cell.row(), piece.cell.column()),
        direction: Direction::ALL[directions[piece.direction as usize - 1] - 1],
    };
    let pieces: Vec<_> = case.pieces().iter().map(piece).collect();
    Case::assemble(
        case.size(),
        |row, column| case.colour(cell(row, column)),
        &pieces,
    )
    .expect("a reflection is valid")
}

/// Up to `wanted` new cases that pass `test`. Where random ones rarely do, as at the turn
/// limit, they are bred from the `used` ones that do, or else from those that are `long`.
pub(super) fn fresh_cases(
    test: impl Fn(&Case) -> bool,
    long: impl Fn(&Case) -> bool,
    wanted: usize,
    used: &[Case],
    rng: &mut Rng,
) -> Vec<Case> {
    let small = |_| random_of_size(rng.within(4, 6), rng.within(4, 10), rng);
    let is_new = |case: &Case| !used.contains(case) && test(case);
    let mut found: Vec<Case> = (0..TRIES).map(small).filter(is_new).take(wanted).collect();
    if found.len() == wanted {
        return found;
    }
    let mut parents: Vec<Case> = used
        .iter()
        .filter(|case| test(case))
        .chain(&found)
        .cloned()
        .collect();
    if parents.is_empty() {
        parents.extend(used.iter().filter(|case| long(case)).cloned());
    }
    for _ in 0..TRIES {
        if parents.is_empty() || found.len() == wanted {
            break;
        }
        let mut child = reflect(rng.pick(&parents), rng);
        if rng.below(4) > 0 {
            child = vary(&child, rng);
        }
        if !found.contains(&child) && is_new(&child) {
            parents.push(child.clone());
            found.push(child);
        }
    }
    found
}

#![allow(dead_code)]

use malpan_core::{stacking, yut};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17780),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn boards() -> impl Strategy<Value = stacking::Case> {
    (4..=12usize, 4..=10usize, 0..=4u32).prop_flat_map(|(size, count, blue)| {
        let colour = (0..8 + blue).prop_map(|n| (n / 4) as usize);
        let colours = prop::collection::vec(colour, size * size);
        let cells = Just((0..size * size).collect::<Vec<_>>()).prop_shuffle();
        let directions = prop::collection::vec(1..=4usize, count);
        (colours, cells, directions).prop_map(move |(colours, cells, directions)| {
            let pieces = cells
                .iter()
                .zip(directions)
                .flat_map(|(cell, d)| [cell / size + 1, cell % size + 1, d]);
            let numbers = [size, count].into_iter().chain(colours).chain(pieces);
            numbers
                .map(|n| n.to_string())
                .collect::<Vec<_>>()
                .join(" ")
                .parse()
                .unwrap()
        })
    })
}

pub fn dice() -> impl Strategy<Value = yut::Case> {
    (0..ALL_DICE).prop_map(nth_dice)
}

pub const ALL_DICE: usize = 5usize.pow(10);

pub fn nth_dice(rank: usize) -> yut::Case {
    std::array::from_fn(|roll| yut::Die::ALL[rank / 5usize.pow(9 - roll as u32) % 5]).into()
}

/// A board drawn with `.` white, `R` red and `B` blue, and pieces as `row column direction`.
pub fn board(rows: &str, pieces: &str) -> stacking::Case {
    let colours: String = rows
        .chars()
        .filter_map(|c| ".RB".find(c))
        .map(|n| format!("{n} "))
        .collect();
    let size = rows.split_whitespace().count();
    let count = pieces.split(',').count();
    let pieces = pieces
        .replace('>', "1")
        .replace('<', "2")
        .replace('^', "3")
        .replace('v', "4");
    format!("{size} {count} {colours} {pieces}")
        .parse()
        .unwrap()
}

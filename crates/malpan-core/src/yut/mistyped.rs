//! A typed-in board with several wrong entries at once.

use super::board::{Cell, Die};
use super::kernel::{AnyRules, Kernel};
use super::mistakes::{CATALOGUE, MistakenRules};
use super::rules::{DiceYutnori, Rules};
use super::search::best_score;
use crate::catalogue::Code;

/// The mistakes that can join each other so. Each changes one entry of one table.
pub(super) const ENTRIES: &[&str] = &[
    "wrong-score",
    "wrong-next",
    "cells-collide",
    "finished-piece-uses-die",
];

/// The kernel for a model, or for any number of [`ENTRIES`].
pub(super) fn kernel(mistakes: &[Code]) -> AnyRules {
    let is_member = |code: &&Code| CATALOGUE[code.row].family.is_some();
    if mistakes.iter().filter(is_member).count() <= 1 {
        return AnyRules::new(&MistakenRules::new(mistakes));
    }
    let named = Vec::from_iter(mistakes.iter().filter(|code| !is_member(code)).copied());
    let members = mistakes.iter().filter(is_member);
    let entries = Vec::from_iter(members.map(|&code| MistakenRules::new(&[code])));
    let confused = (entries.iter()).fold(0, |cells, entry| cells | entry.confused_cells());
    AnyRules::with_board(&MistakenRules::new(&named), &Mistyped(entries), confused)
}

/// What a program with these mistakes answers, if it plays only the dice that it is given.
pub fn opening_answers(mistakes: &[Code]) -> impl Fn(&[Die]) -> i32 + use<> {
    let kernel = kernel(mistakes);
    move |dice| best_score(&kernel, kernel.start(), dice).unwrap_or(0)
}

/// Each rule follows the first of these that differs from the truth.
struct Mistyped(Vec<MistakenRules>);

impl Mistyped {
    fn ask<T: PartialEq>(&self, rule: impl Fn(&MistakenRules) -> T) -> T {
        let truth = rule(&MistakenRules::NONE);
        self.0
            .iter()
            .map(rule)
            .find(|own| *own != truth)
            .unwrap_or(truth)
    }
}

impl Rules for Mistyped {
    fn check_in_play(&self, cell: Cell) -> Result<(), super::Refusal> {
        DiceYutnori.check_in_play(MistakenRules::NONE.shown(cell))
    }

    fn step(&self, from: Cell, is_first: bool) -> Cell {
        self.ask(|rules| rules.step(from, is_first))
    }

    fn blocks(&self, there: Cell, to: Cell) -> bool {
        self.ask(|rules| rules.blocks(there, to))
    }

    fn score(&self, cell: Cell) -> i32 {
        self.ask(|rules| rules.score(cell))
    }
}

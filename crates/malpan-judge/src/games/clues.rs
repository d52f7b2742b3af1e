//! Lets what is known about a game's failure guide the search for a fix.

use malpan_core::Game;
use malpan_core::mistakes::Mistake;

use super::stacking::turn_limit;
use super::yut::tables::Tables;
use super::yut::{finish, shorten};
use super::{stacking, yut};
use crate::program::edit::Edit;
use crate::program::editor::Rule;
use crate::program::guide::{Guide, Shortened};
use crate::program::source::SourceCode;
use crate::program::syntax::Tree;

const ABOUT_LAST_TURN: [&str; 3] = ["last-turn-999", "last-turn-1001", "no-turn-limit"];

/// Mistakes, each with the rule that usually fixes it.
const CURES: [(&str, &str); 2] = [
    ("finished-piece-uses-die", finish::SKIP.id),
    ("finish-holds-one", finish::SHARE.id),
];

pub struct Clues<'a> {
    pub game: Game,
    pub mistakes: &'a [Mistake],
    /// Wrong entries of a typed-in board, of which the program may have one.
    pub suspects: &'a [Mistake],
    pub throws_die_away: bool,
    /// The lines that wrote the first wrong value, or that crashed.
    pub lines: Vec<usize>,
    /// Whether the program goes wrong only as the turns run out, or never ends.
    pub is_about_last_turn: bool,
}

impl Guide for Clues<'_> {
    fn rules(&self) -> &'static [Rule] {
        match self.game {
            Game::DiceYutnori => yut::RULES,
            Game::NewGame | Game::NewGame2 => stacking::RULES,
        }
    }

    fn lines(&self, tree: &Tree) -> Vec<usize> {
        let of_board = Tables::of(tree).lines_about(self.mistakes);
        [self.lines.clone(), of_board].concat()
    }

    fn likeliest(&self, tree: &Tree, offered: &[Edit]) -> Vec<Edit> {
        let has = |id: &str| self.mistakes.iter().any(|own| own.id() == id);
        let tables = Tables::of(tree);
        let mut edits = tables.corrections_of_all(self.mistakes);
        edits.extend(
            tables
                .corrections_of_any(self.suspects)
                .into_iter()
                .take(24),
        );
        if self.is_about_last_turn || ABOUT_LAST_TURN.into_iter().any(has) {
            edits.extend(turn_limit::likeliest(tree, offered));
        }
        let is_cure = |edit: &&Edit| CURES.iter().any(|&(id, rule)| has(id) && rule == edit.rule);
        let skips = |edit: &&Edit| self.throws_die_away && edit.rule == finish::SKIP.id;
        edits.extend(
            offered
                .iter()
                .filter(|edit| is_cure(edit) || skips(edit))
                .cloned(),
        );
        edits
    }

    fn shortened(&self, source: &SourceCode) -> Vec<Shortened> {
        let tree = source.tree().filter(|_| self.game == Game::DiceYutnori);
        tree.map_or(Vec::new(), |tree| shorten::copies(source, tree))
    }
}

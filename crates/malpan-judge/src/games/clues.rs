//! Lets what is known about a game's failure guide the search for a fix.

use malpan_core::Game;
use malpan_core::mistakes::Mistake;
use malpan_core::stacking::LAST_TURN;

use super::stacking::{stacks, turn_limit};
use super::yut::tables::Tables;
use super::yut::{finish, shorten};
use super::{stacking, yut};
use crate::problem::{Case, Problem};
use crate::program::edit::{Edit, Splice};
use crate::program::editor::Rule;
use crate::program::guide::{Guide, Shortened};
use crate::program::source::SourceCode;
use crate::program::syntax::{Kind, Tree};

const ABOUT_LAST_TURN: [&str; 3] = ["last-turn-999", "last-turn-1001", "no-turn-limit"];

/// Mistakes, each with the rule that usually fixes it.
const CURES: [(&str, &str); 4] = [
    ("red-reverses-whole-stack", stacks::REVERSE_GROUP.id),
    ("check-at-turn-end", stacks::STOP_THE_TURN.id),
    ("finished-piece-uses-die", finish::SKIP.id),
    ("finish-holds-one", finish::SHARE.id),
];

pub struct Clues<'a> {
    pub game: Game,
    pub mistakes: &'a [Mistake],
    /// Wrong entries of a typed-in board, of which the program may have one.
    pub suspects: &'a [Mistake],
    pub throws_die_away: bool,
    /// The sizes of the arrays that an index has left, if that was looked into.
    pub overrun: Option<Vec<usize>>,
    /// The lines that wrote the first wrong value, or that crashed.
    pub lines: Vec<usize>,
    /// The first of those, if the wrong move wrote a value.
    pub written: Option<usize>,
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

    fn likeliest(&self, tree: &Tree, offered: &[Edit], failing: &Case) -> Vec<Edit> {
        let has = |id: &str| self.mistakes.iter().any(|own| own.id() == id);
        let tables = Tables::of(tree);
        let mut edits = tables.corrections_of_all(self.mistakes);
        edits.extend(
            tables
                .corrections_of_any(self.suspects)
                .into_iter()
                .take(24),
        );
        edits.extend(
            self.overrun
                .iter()
                .filter_map(|sizes| enlarging_all(tree, sizes)),
        );
        // The easiest game that fails is long only if the last turn is at fault.
        let is_long = self.game.rounds(failing) > Some(3 * u64::from(LAST_TURN));
        if is_long || self.is_about_last_turn || ABOUT_LAST_TURN.into_iter().any(has) {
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
        // A named mistake is usually mended on the very line that has written the wrong value.
        let is_there =
            |edit: &&Edit| !self.mistakes.is_empty() && self.written == Some(edit.line());
        let mut there = Vec::from_iter(offered.iter().filter(is_there).cloned());
        there.sort_by_key(|edit| edit.rule != "delete");
        edits.extend(there.into_iter().take(40));
        edits
    }

    /// Each such edit needs a build of its own.
    fn rules_out(&self, edit: &Edit) -> bool {
        edit.rule == "enlarge" && self.overrun.as_ref().is_some_and(Vec::is_empty)
    }

    fn shortened(&self, source: &SourceCode) -> Vec<Shortened> {
        let tree = source.tree().filter(|_| self.game == Game::DiceYutnori);
        tree.map_or(Vec::new(), |tree| shorten::copies(source, tree))
    }
}

/// Arrays that were given one size are too small together.
fn enlarging_all(tree: &Tree, sizes: &[usize]) -> Option<Edit> {
    let all = tree
        .all(Kind::Dimension)
        .filter_map(|own| own.parts().pop());
    let tight = all.filter_map(|own| {
        Some((
            own,
            own.number().filter(|&it| sizes.contains(&(it as usize)))?,
        ))
    });
    let larger = Vec::from_iter(tight.map(|(node, size)| Splice::replace(node, size + 1)));
    (!larger.is_empty()).then(|| Edit::new("enlarge", 0, larger))
}

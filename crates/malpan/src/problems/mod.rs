//! What a program is judged as: a game, or a problem that comes with programs of its own.

mod cuts;
mod folder;
mod programs;
mod supply;

use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use malpan_core::unstable::printable;
use malpan_core::{Game, Text};

pub use folder::{Folder, read_input};
pub use supply::Supply;

#[derive(Clone)]
pub enum Task {
    Game(Game),
    Folder(Arc<Folder>),
}

/// A folder that holds the folders of problems.
pub struct Tree(pub PathBuf);

impl Tree {
    /// It may be the whole repository, its `testcase`, or the folder of one site.
    pub fn find(&self, name: &str) -> Option<Task> {
        let places = ["", "boj", "testcase/boj", "testcase"].map(|own| self.0.join(own).join(name));
        let is_there = |place: &&PathBuf| Folder::is_at(place);
        places.iter().find(is_there).map(|place| Task::at(place))
    }
}

impl Task {
    /// A game wins over a folder with its number.
    pub fn at(place: &Path) -> Self {
        let folder = Folder::at(place);
        let game = folder.name.as_deref().and_then(Game::named);
        game.map_or_else(|| Self::Folder(Arc::new(folder)), Self::Game)
    }

    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Game(game) => Some(*game),
            Self::Folder(_) => None,
        }
    }

    /// Empty for a problem that has no folder.
    pub fn name(&self) -> &str {
        match self {
            Self::Game(game) => game.number(),
            Self::Folder(folder) => folder.name.as_deref().unwrap_or_default(),
        }
    }

    pub fn heading(&self) -> Text {
        Text::new(|lang| {
            let title = match self {
                Self::Game(game) => game.title(lang),
                Self::Folder(folder) => &folder.title,
            };
            printable(format!("{} {title}", self.name()).trim())
        })
    }

    /// What names it on the command line.
    pub fn words(&self) -> Vec<String> {
        match self {
            Self::Game(game) => vec![game.to_string()],
            Self::Folder(folder) => folder.words.clone(),
        }
    }

    /// The games come first, and then the others by their numbers.
    pub fn order(&self) -> (usize, usize, String) {
        let place = Game::ALL.iter().position(|&own| Some(own) == self.game());
        (
            place.unwrap_or(usize::MAX),
            self.name().len(),
            self.name().into(),
        )
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Task {}

impl Hash for Task {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

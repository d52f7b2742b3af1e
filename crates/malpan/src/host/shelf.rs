//! Keeps what is compiled from malpan's own sources and the system's headers, from one judging to
//! the next. Nothing of a learner's goes in, and programs may only read it.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::scratch::Scratch;
use crate::cache;

/// What was made with other tools is removed once it is so old.
const STALE: Duration = Duration::from_secs(30 * 24 * 3600);

/// A folder in the user's cache, or a temporary one where that cannot be written.
#[derive(Default)]
pub struct Shelf(OnceLock<Option<(PathBuf, Option<Scratch>)>>);

impl Shelf {
    pub fn folder(&self) -> Option<&Path> {
        let lasting = || {
            let folder = std::path::absolute(cache::folder()?.join("compiled")).ok()?;
            let trial = fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder));
            trial.ok().map(|_| (folder, None))
        };
        let temporary = || {
            Scratch::new()
                .ok()
                .map(|own| (own.folder().into(), Some(own)))
        };
        let found = self.0.get_or_init(|| lasting().or_else(temporary));
        found.as_ref().map(|(folder, _)| &**folder)
    }

    /// Where a thing is kept, whether it has been made or not. `key` is all that it depends on.
    pub fn place(&self, name: &str, key: impl Hash) -> Option<PathBuf> {
        Some(
            self.folder()?
                .join(format!("{name}-{:016x}", cache::hash(key))),
        )
    }
}

/// Unless that place is taken, has `make` fill a folder, and moves that there.
pub fn stock(place: PathBuf, make: impl FnOnce(&Scratch) -> Option<()>) -> Option<PathBuf> {
    if !place.is_dir() {
        let shelf = place.parent()?;
        let is_stale = |entry: &fs::DirEntry| {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            age().is_some_and(|age| age > STALE)
        };
        let stale = fs::read_dir(shelf).ok()?.flatten().filter(is_stale);
        stale.for_each(|entry| _ = fs::remove_dir_all(entry.path()));
        let scratch = Scratch::inside(shelf).ok()?;
        make(&scratch)?;
        // Another judge may have been quicker.
        let _ = fs::rename(scratch.folder(), &place);
    }
    place.is_dir().then_some(place)
}

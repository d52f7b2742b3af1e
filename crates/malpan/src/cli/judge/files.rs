//! The files that `--html` and `--csv` ask for. They are checked before any program is judged, and
//! written after the last.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf, is_separator};

use clap::ArgMatches;
use malpan_core::Text;

use super::roll::Roll;
use crate::failure::Failure;
use crate::judging::Outcome;
use crate::problems::Task;
use crate::view::class::index::Index;
use crate::view::class::{Row, csv};
use crate::view::{message, page};
use crate::wording::{class as say, errors};
use crate::{host, save};

const LONGEST_NAME: usize = 40;

pub struct Files {
    csv: Option<PathBuf>,
    /// The index of a folder of pages.
    index: Option<PathBuf>,
    /// One for each program, or none.
    pages: Vec<PathBuf>,
    /// Finished pages wait in a nameless file, so that a large class needs no more memory.
    waiting: Option<File>,
    /// The number of each waiting page's program, and its length.
    lengths: Vec<(usize, usize)>,
    is_forced: bool,
}

impl Files {
    pub fn prepare(matches: &ArgMatches, roll: &Roll) -> Result<Self, Failure> {
        let [html, csv, input] =
            ["html", "csv", "input"].map(|name| matches.get_one::<PathBuf>(name));
        let (index, pages) = match html {
            None => (None, Vec::new()),
            Some(path) if is_folder(path, roll)? => (
                Some(path.join("index.html")),
                page_names(roll).map(|name| path.join(name)).collect(),
            ),
            Some(path) => (None, vec![path.clone()]),
        };
        let is_forced = matches.get_flag("force");
        let mut in_use = Vec::from_iter(
            roll.programs
                .iter()
                .flat_map(|(program, _)| program.files()),
        );
        in_use.extend(input.map(PathBuf::as_path));
        for task in &roll.tasks {
            if let Task::Folder(folder) = task {
                in_use.extend(folder.files().map(PathBuf::as_path));
            }
        }
        save::prepare(index.iter().chain(&pages).chain(csv), is_forced, &in_use)?;
        Ok(Self {
            csv: csv.cloned(),
            index,
            pages,
            waiting: html
                .map(|_| tempfile::tempfile())
                .transpose()
                .map_err(unwritable)?,
            lengths: Vec::new(),
            is_forced,
        })
    }

    pub fn add(&mut self, number: usize, outcome: &mut Outcome) -> Result<(), Failure> {
        let Some(waiting) = &mut self.waiting else {
            return Ok(());
        };
        // The page may be sent to someone else, who has no use for a path in this user's cache.
        outcome.report["input_file"].take();
        let page = match &outcome.own_line {
            Some(replay) => page::game(Some(replay), Some(&outcome.report)),
            None => page::game(outcome.replay().as_ref(), Some(&outcome.report)),
        };
        self.lengths.push((number, page.len()));
        waiting.write_all(page.as_bytes()).map_err(unwritable)
    }

    /// `rows` has one for each program, in the roll's order.
    pub fn save(mut self, roll: &Roll, rows: &[Row]) -> Result<(), Failure> {
        if let Some(path) = &self.csv {
            self.save_one(path, &csv::table(rows, &roll.tasks, &roll.everybody))?;
        }
        if let Some(mut waiting) = self.waiting.take() {
            waiting.seek(SeekFrom::Start(0)).map_err(unwritable)?;
            for &(number, length) in &self.lengths {
                let page =
                    io::read_to_string((&waiting).take(length as u64)).map_err(unwritable)?;
                match self.index {
                    Some(_) if host::is_interrupted() && self.pages[number].is_file() => {}
                    Some(_) => save::file(&self.pages[number], &page, self.is_forced)?,
                    None => self.save_one(&self.pages[number], &page)?,
                }
            }
        }
        let Some(path) = &self.index else {
            return Ok(());
        };
        let name = |page: &PathBuf| page.file_name().unwrap_or_default().display().to_string();
        let index = Index {
            members: &roll.everybody,
            tasks: &roll.tasks,
            rows,
            left_out: &roll.left_out,
            pages: &Vec::from_iter(self.pages.iter().map(name)),
        };
        self.save_one(path, &page::index(&index.body()))?;
        self.tell_of_old_pages(path);
        Ok(())
    }

    /// One of them might be sent by mistake, but they are the user's to delete.
    fn tell_of_old_pages(&self, index: &Path) {
        let files = fs::read_dir(index.with_file_name(""))
            .into_iter()
            .flatten()
            .flatten();
        let is_old = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "html")
                && path != index
                && !self.pages.contains(path)
        };
        let old = BTreeSet::from_iter(files.map(|file| file.path()).filter(is_old));
        if !old.is_empty() {
            message::note(say::old_pages(Text::join(
                old.iter().map(|path| path.display()),
                ", ",
            )));
        }
    }

    fn save_one(&self, path: &Path, text: &str) -> Result<(), Failure> {
        if host::is_interrupted() && path.is_file() {
            message::note(errors::kept_old(path.display()));
        } else {
            save::file(path, text, self.is_forced)?;
            message::plain(errors::saved(path.display()));
        }
        Ok(())
    }
}

fn is_folder(path: &Path, roll: &Roll) -> Result<bool, Failure> {
    let is_page = (path.extension()).is_some_and(|end| end == "html" || end == "htm");
    if path.is_dir() || path.to_string_lossy().ends_with(is_separator) {
        Ok(true)
    } else if roll.programs.len() > 1 && is_page {
        let folder = path.with_extension("").join("");
        Err(Failure::Refused(
            errors::ONE_PAGE,
            Some(errors::use_folder(folder.display())),
        ))
    } else {
        Ok(roll.programs.len() > 1 || roll.has_folder && !is_page)
    }
}

/// Each follows from its program's path alone, so that it never passes to another's. Every system allows
/// it, and it needs no escape in a link.
fn page_names(roll: &Roll) -> impl Iterator<Item = String> {
    let mut taken = HashSet::new();
    roll.programs.iter().map(move |(program, _)| {
        let path = program
            .path()
            .map_or(program.name(), |own| roll.group.path_inside(own).join("/"));
        let letters = path
            .chars()
            .take(LONGEST_NAME)
            .map(|c| if c.is_alphanumeric() { c } else { '-' });
        // FNV-1a, which unlike the library's hash is the same in every release.
        let sum = (path.bytes()).fold(0x811C_9DC5u32, |sum, byte| {
            (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        let stem = format!("{}-{sum:08x}", String::from_iter(letters));
        // A file may have been named twice.
        let copies = (2..).map(|copy: u32| format!("{stem}-{copy}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(copies);
        names
            .find(|name| taken.insert(name.to_lowercase()))
            .expect("the names never end")
    })
}

fn unwritable(error: io::Error) -> Failure {
    Failure::Write(std::env::temp_dir(), error)
}

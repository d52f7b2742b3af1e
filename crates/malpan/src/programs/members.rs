//! Whose each program is. Groups file their work by member, by week or by problem, so the member
//! is the first name in a path that is none of the others.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf, absolute};

use malpan_core::Game;
use malpan_core::unstable::{games_mentioned, titles_of};

use super::Submission;
use super::folder::{is_among, is_made_by_tools};
use super::names::{OTHER_SITES, ends_like_a_day, names_in, own_name, words_in};
use crate::problems::Task;

/// Words for a time, a site, a level, a topic, a language or a kind of file.
const NOBODY: &str = "day days week weeks 년 월 일 일차 주 주차 회차 \
    acmicpc baekjoon bj boj codetree samsung sw 기출 백준 삼성 코드트리 \
    bronze gold platinum silver 골드 \
    algorithm backtracking bfs bruteforce dfs implementation simulation 구현 백트래킹 시뮬레이션 \
    cpp java kotlin python \
    answer assets code copy docs final images main members problem problems refactor retry scripts sol \
    solution solutions src tools try 문제 번 복사본 풀이";

/// The folder that holds all that was given.
pub struct Group(PathBuf);

impl Group {
    pub fn of(paths: &[PathBuf]) -> Self {
        let paths = Vec::from_iter(paths.iter().flat_map(absolute));
        let holds_all =
            |folder: &&Path| folder.is_dir() && paths.iter().all(|path| path.starts_with(folder));
        let folder = paths
            .first()
            .and_then(|first| first.ancestors().find(holds_all));
        Self(folder.map(Path::to_owned).unwrap_or_default())
    }

    /// A program that has no name in its path belongs to whomever the whole folder does.
    pub fn members(&self, programs: &[(Submission, Task)]) -> Vec<String> {
        let names = |(program, game): &(Submission, Task)| {
            let names = program.path().map(|path| self.names_inside(path));
            (game.clone(), candidates(&names.unwrap_or_default()))
        };
        let mut lists = Vec::from_iter(programs.iter().map(names));
        drop_shared(&mut lists);
        let first = |(_, names): (_, Vec<String>)| names.into_iter().next();
        lists
            .into_iter()
            .map(|list| first(list).unwrap_or_else(|| own_name(&self.0)))
            .collect()
    }

    /// If members have a folder each in `folder`, the names and folders of those with no program.
    pub fn absent(
        &self,
        folder: &Path,
        programs: &[(Submission, Task)],
        members: &[String],
    ) -> Vec<(String, PathBuf)> {
        let paths = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let folders =
            paths.filter(|path| path.is_dir() && !path.is_symlink() && !is_made_by_tools(path));
        let named = |path: PathBuf| match &self.names_inside(&path)[..] {
            [name] if games_mentioned(name).is_empty() => Some((person(name)?, path)),
            _ => None,
        };
        let has_program = |folder: &Path| {
            programs
                .iter()
                .flat_map(|(program, _)| program.path())
                .any(|path| path.starts_with(folder))
        };
        let (present, mut absent): (Vec<_>, Vec<_>) = folders
            .filter_map(named)
            .partition(|(_, path)| has_program(path));
        // Otherwise the folders are topics.
        if !present.iter().all(|(name, _)| members.contains(name)) {
            absent.clear();
        }
        absent.sort();
        absent
    }

    /// From the outermost, and without the file's extension.
    fn names_inside(&self, path: &Path) -> Vec<String> {
        let mut path = absolute(path).unwrap_or_default();
        if !path.is_dir() {
            path.set_extension("");
        }
        let mut names = names_in(path.strip_prefix(&self.0).unwrap_or(&path));
        names.reverse();
        names
    }
}

/// The names that could be a person's, or else a number that could be.
fn candidates(names: &[String]) -> Vec<String> {
    let mut found = Vec::from_iter(names.iter().filter_map(|name| person(name)));
    if found.is_empty() {
        let is_number = |name: &&String| name.parse::<u64>().is_ok() && Game::named(name).is_none();
        found.extend(names.iter().find(is_number).cloned());
    }
    found
}

fn person(name: &str) -> Option<String> {
    let is_telling = |word: &String| match word.parse::<u64>() {
        Ok(number) => word.len() > 4 && !(word.len().is_multiple_of(2) && ends_like_a_day(number)),
        Err(_) => ![NOBODY, OTHER_SITES]
            .iter()
            .any(|list| is_among(&word.to_lowercase(), list)),
    };
    if games_mentioned(name).is_empty() {
        let plain = name.replace(char::is_whitespace, " ");
        return words_in(name).iter().any(is_telling).then_some(plain);
    }
    let parts = name.split(|c: char| !c.is_alphanumeric()).map(without_game);
    let parts = Vec::from_iter(parts.filter(|part| words_in(part).iter().any(is_telling)));
    (!parts.is_empty()).then(|| parts.join(" "))
}

/// A part of a name, less a game's number with the letter before it, and the words of its title.
fn without_game(part: &str) -> String {
    let mut words = words_in(part);
    if let Some(at) = words.iter().position(|word| Game::named(word).is_some()) {
        let has_letter = at == 1 && words[0].len() == 1;
        words.drain(at - usize::from(has_letter)..=at);
    }
    let mut titles = Game::ALL.into_iter().flat_map(titles_of);
    let letters = words
        .concat()
        .to_lowercase()
        .replace(|c: char| c.is_ascii_digit(), "");
    match titles.any(|title| is_among(&letters, &title.to_lowercase()))
        || !games_mentioned(&letters).is_empty()
    {
        true => String::new(),
        false => words.concat(),
    }
}

/// A name that all of a game's programs begin with is a week's or a topic's, if others follow it.
fn drop_shared(lists: &mut [(Task, Vec<String>)]) {
    let count = |lists: &[(Task, Vec<String>)], length: usize| {
        HashSet::<_>::from_iter(lists.iter().map(|(game, names)| (game, &names[..length]))).len()
    };
    while lists.iter().all(|(_, names)| names.len() > 1)
        && count(lists, 1) == count(lists, 0)
        && count(lists, 1) < lists.len()
    {
        lists.iter_mut().for_each(|(_, names)| _ = names.remove(0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(paths: &str) -> String {
        let folder = std::env::current_dir().unwrap();
        let program = |path: &str| {
            let game = games_mentioned(path).pop().unwrap_or(Game::NewGame);
            (Submission::File(folder.join(path)), Task::Game(game))
        };
        let programs = Vec::from_iter(paths.split(" | ").map(program));
        Group(folder.clone()).members(&programs).join(" | ")
    }

    #[test]
    fn the_member_is_found_however_the_group_files_its_work() {
        for (paths, expected) in [
            (
                "kim/백준/Gold/17837. 새로운 게임 2/a.py | lee_2/w19/17837.py",
                "kim | lee_2",
            ),
            (
                "3주차/가은/새로운 게임.java | 9주차/나래/Main_17825.java",
                "가은 | 나래",
            ),
            (
                "boj/B17837_가은.py | boj/17837_새로운_게임_2_s01.py",
                "가은 | s01",
            ),
            (
                "Spring/2024-03-12/kim_NewGame2.c | Spring/240319/17837/lee.c",
                "kim | lee",
            ),
            ("20231234/main.c | 7/main.c | a.c", "20231234 | 7 | a"),
            (
                "kim/새로운 게임 2 - 복사본.c | 새로운 게임 2 - 복사본.c",
                "kim | malpan",
            ),
            ("kim/17837/first.py | lee/17825/second.py", "kim | lee"),
            (
                "\u{1100}\u{1175}\u{11B7}/17837.py | 김/17825.py | 김\u{2005}2/17825.py",
                "김 | 김 | 김 2",
            ),
            ("17837.py | 백준/17825/Main.java", "malpan | malpan"),
        ] {
            assert_eq!(members(paths), expected);
        }
    }
}

//! Whose each program is. Groups file their work by member, by team, by week or by problem. The members
//! are at the level where solutions of the same problem part from each other.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf, absolute};

use malpan_core::Game;
use malpan_core::unstable::games_mentioned;

use super::Submission;
use super::folder::is_made_by_tools;
use super::names::{names_in, own_name, problem_number};
use super::person::{is_doubtful, is_team, person};
use crate::problems::Task;

pub struct Group {
    /// It holds all that was given.
    folder: PathBuf,
    /// Where the user says that the names are. The top is 1.
    level: Option<usize>,
}

/// The names in a program's path that could be a person's, from the outermost.
struct Trail<'a> {
    task: &'a Task,
    names: Vec<String>,
    /// How many of them are folders.
    folders: usize,
}

impl Group {
    pub fn of(paths: &[PathBuf], level: Option<usize>) -> Self {
        let paths = Vec::from_iter(paths.iter().flat_map(absolute));
        let holds_all =
            |folder: &&Path| folder.is_dir() && paths.iter().all(|path| path.starts_with(folder));
        let folder = paths
            .first()
            .and_then(|first| first.ancestors().find(holds_all));
        let folder = folder.map(Path::to_owned).unwrap_or_default();
        Self { folder, level }
    }

    /// A program that has no name in its path belongs to whomever the whole folder does.
    pub fn members(&self, programs: &[(Submission, Task)]) -> Vec<String> {
        let inside = |program: &Submission| program.path().map(|path| self.names_inside(path));
        let paths = Vec::from_iter(
            programs
                .iter()
                .map(|own| inside(&own.0).unwrap_or_default()),
        );
        let tasks = programs.iter().map(|own| &own.1);
        let members = match self.level {
            Some(level) => Vec::from_iter(paths.iter().zip(tasks).map(|(names, task)| {
                let name = names.get(level - 1)?;
                let is_file = level == names.len();
                person(name, Some(task))
                    .filter(|_| is_file)
                    .or(Some(name.clone()))
            })),
            None => inferred(&Vec::from_iter(
                paths.iter().zip(tasks).map(|own| Trail::of(own, &paths)),
            )),
        };
        let members = Vec::from_iter(
            members
                .into_iter()
                .map(|own| own.unwrap_or_else(|| own_name(&self.folder))),
        );
        // Two teams may each have someone of the same name.
        let teams = Vec::from_iter(
            paths
                .iter()
                .map(|names| names.iter().find(|name| is_team(name))),
        );
        let in_full = |(member, team): (&String, &Option<&String>)| {
            let is_namesake =
                |(other, own): (_, &Option<_>)| other == member && own.is_some() && own != team;
            match team.filter(|_| members.iter().zip(&teams).any(is_namesake)) {
                Some(team) => format!("{team} {member}"),
                None => member.clone(),
            }
        };
        members.iter().zip(&teams).map(in_full).collect()
    }

    /// The names and folders of those who have a folder beside the other members', but no program.
    pub fn absent(
        &self,
        given: &[PathBuf],
        programs: &[(Submission, Task)],
        members: &[String],
    ) -> Vec<(String, PathBuf)> {
        let name_of = |folder: &Path| {
            self.names_inside(folder)
                .pop()
                .filter(|own| games_mentioned(own).is_empty())
        };
        let paths = programs.iter().map(|own| own.0.path());
        let parents = paths.clone().zip(members).filter_map(|(path, member)| {
            let own = path?
                .ancestors()
                .skip(1)
                .find(|folder| name_of(folder).as_ref() == Some(member))?;
            own.parent()
                .filter(|parent| given.iter().any(|top| parent.starts_with(top)))
        });
        // Until somebody has a folder with a program in it, any folder at the top may be a member's.
        let is_flat = |top: &&PathBuf| {
            paths
                .clone()
                .flatten()
                .all(|path| path == *top || path.parent() == Some(top))
        };
        let tops = given.iter().filter(is_flat).map(PathBuf::as_path);
        let entries = BTreeSet::from_iter(parents.chain(tops))
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let is_idle = |folder: &PathBuf| {
            let is_report = folder.join("index.html").is_file();
            folder.is_dir()
                && !folder.is_symlink()
                && !is_made_by_tools(folder)
                && !is_report
                && !paths.clone().flatten().any(|path| path.starts_with(folder))
        };
        let named = |folder: PathBuf| {
            let name = name_of(&folder)?;
            let name = if is_doubtful(&name) {
                name
            } else {
                person(&name, None)?
            };
            (!members.contains(&name)).then_some((name, folder))
        };
        let mut absent = Vec::from_iter(
            entries
                .map(|entry| entry.path())
                .filter(is_idle)
                .filter_map(named),
        );
        absent.sort();
        absent
    }

    /// From the outermost.
    pub fn path_inside(&self, path: &Path) -> Vec<String> {
        let path = absolute(path).unwrap_or_default();
        let mut names = names_in(path.strip_prefix(&self.folder).unwrap_or(&path));
        names.reverse();
        names
    }

    /// The same without the file's extension.
    fn names_inside(&self, path: &Path) -> Vec<String> {
        self.path_inside(&if path.is_dir() {
            path.into()
        } else {
            path.with_extension("")
        })
    }
}

impl<'a> Trail<'a> {
    fn of((path, task): (&Vec<String>, &'a Task), all: &[Vec<String>]) -> Self {
        let name_at = |depth: usize| {
            let could_be = |name: &String| is_doubtful(name) || person(name, Some(task)).is_some();
            let is_beside = |other: &&Vec<String>| {
                other.len() > depth + 1
                    && other[..depth] == path[..depth]
                    && other[depth] != path[depth]
            };
            // BaekjoonHub writes `1000. A＋B/A＋B.py`, with signs that the true title does not have.
            let is_title = |name: &String| {
                let title = name
                    .strip_prefix(task.name())
                    .and_then(|rest| rest.strip_prefix('.'));
                title.is_some_and(|own| {
                    own.starts_with(char::is_whitespace)
                        && (*name == path[depth] || own.trim() == path[depth])
                })
            };
            match &path[depth] {
                _ if path[..=depth].iter().any(is_title) => None,
                name if is_doubtful(name) => (all
                    .iter()
                    .filter(is_beside)
                    .any(|own| could_be(&own[depth])))
                .then(|| name.clone()),
                name => person(name, Some(task)),
            }
        };
        let found = Vec::from_iter((0..path.len()).map(name_at));
        let folders = found.iter().rev().skip(1).flatten().count();
        let mut names = Vec::from_iter(found.into_iter().flatten());
        if names.is_empty() {
            let is_number =
                |name: &&String| name.parse::<u64>().is_ok() && Game::named(name).is_none();
            let is_problem = |name: &String| problem_number(name).is_some() && name == task.name();
            names.extend(
                path.iter()
                    .find(|name| is_number(name) && !is_problem(name))
                    .cloned(),
            );
        }
        Self {
            task,
            names,
            folders,
        }
    }

    fn down_to(&self, level: usize) -> &[String] {
        &self.names[..level.min(self.names.len())]
    }
}

fn inferred(trails: &[Trail<'_>]) -> Vec<Option<String>> {
    let level = (0..)
        .find(|&level| !is_above_members(trails, level))
        .unwrap_or(0);
    let mut counts = HashMap::<&String, usize>::new();
    (trails.iter().filter_map(|own| own.names.get(level)))
        .for_each(|name| *counts.entry(name).or_default() += 1);
    let member = |trail: &Trail<'_>| {
        // A path that is deeper or shallower than the rest still has a name that the rest have.
        let own = trail.names.get(level);
        let is_lone = level > 0 && own.is_none_or(|own| counts[own] == 1);
        let is_known = |name: &&String| Some(*name) != own && counts.contains_key(name);
        let name = trail
            .names
            .iter()
            .filter(|_| is_lone)
            .find(is_known)
            .or(own)
            .or(trail.names.last())?;
        // A file's name may have a remark beside its author's.
        let words = name
            .split(' ')
            .filter(|_| trail.folders <= level)
            .map(String::from);
        words
            .clone()
            .find(|own| counts.contains_key(own))
            .or(Some(name.clone()))
    };
    trails.iter().map(member).collect()
}

/// Whether the names at a level, counted from 0, are those of weeks, topics or teams.
fn is_above_members(trails: &[Trail<'_>], level: usize) -> bool {
    let shares = |level| {
        HashSet::<_>::from_iter(trails.iter().map(|own| (own.task, own.down_to(level)))).len()
    };
    let [above, here, below] = [level, level + 1, level + 2].map(shares);
    let deeper = Vec::from_iter(trails.iter().filter(|own| own.names.len() > level + 1));
    let others = |own: &Trail<'_>| {
        let is_namesake = |other: &&&Trail<'_>| other.names[level + 1] == own.names[level + 1];
        Vec::from_iter(
            deeper
                .iter()
                .filter(is_namesake)
                .map(|other| (other.task, &other.names[level])),
        )
    };
    let for_most = |test: &dyn Fn(&Trail<'_>) -> bool| {
        3 * deeper.iter().filter(|own| test(own)).count() >= 2 * trails.len()
    };
    // Each week has problems of its own, and the same people again.
    let are_weeks = here == above
        || 2 * (here - above) <= below - here
            && for_most(&|own| {
                others(own)
                    .iter()
                    .any(|other| other.0 != own.task && *other.1 != own.names[level])
            });
    // Each team has the same problems, and people of its own.
    let are_teams = below >= 2 * here
        && for_most(&|own| {
            own.folders > level + 1 && others(own).iter().all(|other| *other.1 == own.names[level])
        });
    below > here && for_most(&|_| true) && (are_weeks || are_teams)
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
        Group::of(std::slice::from_ref(&folder), None)
            .members(&programs)
            .join(" | ")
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
            (
                "1조/민주/17837.py | 1조/서연/17837.py | B반/지호/17837.py",
                "민주 | 서연 | 지호",
            ),
            (
                "Owls/kim/17837.py | Owls/lee/17837.py | Cats/oh/17837.py | Cats/yu/17837.py",
                "kim | lee | oh | yu",
            ),
            (
                "1조/민주/17837.py | 2조/민주/17837.py | 2조/유나/17837.py",
                "1조 민주 | 2조 민주 | 유나",
            ),
            (
                "17837. A＋B/A＋B.py | 17837_B5_지호.py | 17825_지호.py",
                "malpan | 지호 | 지호",
            ),
            ("sw/17837.py | bj/17837.py | sol/17825.py", "sw | bj | sol"),
            (
                "kim/sol/17837.py | lee/bj/17837.py | sw/boj/17825.py",
                "kim | lee | sw",
            ),
            ("bj/17837.py | boj/17825.py", "malpan | malpan"),
            (
                "Mars/kim/17837.py | Mars/lee/17837.py | Venus/kim/17825.py | Venus/lee/17825.py | extra/Mars/kim/17837.py",
                "kim | lee | kim | lee | kim",
            ),
            (
                "kim/17837/first.py | kim/17837/second.py | kim/17837/third.py | lee/17837/a.py",
                "kim | kim | kim | lee",
            ),
            (
                "C++17/백준/Gold/17837. 새로운 게임 2/새로운 게임 2.cc | 백준/Gold II/17825. 주사위 윷놀이/주사위 윷놀이.py",
                "malpan | malpan",
            ),
            (
                "17825_이서연.c | 17825_이서연_수정.c | 17825_이서연_진짜.c | 17825_김민주.c",
                "이서연 | 이서연 | 이서연 | 김민주",
            ),
            ("17837.py | 백준/17825/Main.java", "malpan | malpan"),
        ] {
            assert_eq!(members(paths), expected);
        }
    }
}

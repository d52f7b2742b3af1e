//! Which problem a file is for, by its path or else by its header.

use std::path::{Path, PathBuf};

use malpan_core::Game;
use malpan_core::unstable::{games_mentioned, header_of};

use super::Reason;
use super::folder::is_among;
use super::helper::is_helper;
use super::names::{
    BAEKJOON, OTHER_SITES, are_students, is_day, is_handle, names_in, own_name, problem_number,
    problem_numbers, student_number, words_in,
};
use super::submission::read_source;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Games(Vec<Game>),
    OtherProblem,
    /// Its path has a number such as 1012, which is a problem and a day of the year.
    OtherProblemOrDay,
    /// A script that looks after the repository.
    Helper,
    Unmarked,
}

impl Subject {
    /// The game to judge such a file as, when the user has given this one or none.
    pub fn judged_as(&self, given: Option<Game>) -> Result<Game, Reason> {
        match (self, given) {
            (Self::Helper, _) => Err(Reason::Helper),
            (Self::Unmarked, _) => given.ok_or(Reason::Unmarked),
            (Self::Games(games), Some(game)) if games.contains(&game) => Ok(game),
            (Self::Games(games), None) if games.len() == 1 => Ok(games[0]),
            (Self::Games(_), None) => Err(Reason::SeveralGames),
            (Self::OtherProblemOrDay, Some(_)) => Err(Reason::ProblemOrDay),
            _ => Err(Reason::OtherProblem),
        }
    }
}

pub fn of_named_file(path: &Path) -> Option<Game> {
    let folder = path.parent().unwrap_or(path);
    let game = |subject: Subject| subject.judged_as(None).ok();
    let header = || game(of_header(&header_of(&read_source(path).ok()??.text)));
    let in_folder = || game(of_names(&[], &[own_name(folder)]));
    game(of_names(&[], &names_in(path)))
        .or_else(header)
        .or_else(in_folder)
}

/// The number of the Baekjoon problem that a file is for, if that is beyond doubt. Its `names` begin
/// with its own. The number that the user has `given` is not taken for a day.
pub fn problem_named(path: &Path, names: &[String], given: Option<&str>) -> Option<String> {
    let header = read_source(path)
        .ok()
        .flatten()
        .map_or(String::new(), |own| header_of(&own.text));
    let words = words_in(&format!("{} {header}", names.join(" ")).to_lowercase());
    let is_elsewhere = |word: &String| is_among(word, OTHER_SITES) || word == "swexpertacademy";
    // SWEA's files begin with their level, as in `D2_1008`.
    let has_level = |name: &String| {
        matches!(
            name.as_bytes(),
            [b'D' | b'd', b'1'..=b'8', b'_' | b'-' | b' ', ..]
        )
    };
    let has_site = words
        .iter()
        .any(|own| own.len() > 1 && is_among(own, BAEKJOON));
    let in_path = names.iter().enumerate().find_map(|(depth, name)| {
        let mut numbers = problem_numbers(name, depth == 0);
        // A day is written as a folder, or beside the problem's number.
        let may_be_day = depth > 0 && !has_site && !name.contains(". ") || numbers.len() > 1;
        numbers.retain(|&own| !(may_be_day && is_day(own)) || given == Some(&own.to_string()));
        (!numbers.is_empty()).then_some(numbers)
    });
    let number = match (in_path.as_deref(), problem_in_header(&header)) {
        _ if words.iter().any(is_elsewhere) || names.iter().any(has_level) => None,
        (None, in_header) => in_header,
        (Some(numbers), Some(own)) if numbers.contains(&own) => Some(own),
        (Some(&[only]), _) => Some(only),
        _ => None,
    };
    number.map(|number| number.to_string())
}

/// What a folder as a whole says about the files in it.
pub struct Survey<'a> {
    folder: &'a Path,
    /// Its own name, and then those on the way to it as that was typed.
    outer: Vec<String>,
    has_student_numbers: bool,
}

impl<'a> Survey<'a> {
    pub fn new(folder: &'a Path, programs: &[PathBuf]) -> Self {
        let top = |path: &PathBuf| names_in(path.strip_prefix(folder).ok()?).pop();
        Self {
            folder,
            outer: [vec![own_name(folder)], names_in(folder)].concat(),
            has_student_numbers: are_students(programs.iter().filter_map(top).collect()),
        }
    }

    fn names_inside(&self, path: &Path) -> Vec<String> {
        names_in(path.strip_prefix(self.folder).unwrap_or(path))
    }

    pub fn problem_of(&self, path: &Path, given: Option<&str>) -> Option<String> {
        problem_named(
            path,
            &[self.telling_names(path), self.outer[..1].to_vec()].concat(),
            given,
        )
    }

    pub fn subject_of_path(&self, path: &Path) -> Subject {
        of_names(&self.telling_names(path), &self.outer)
    }

    /// Those inside the folder, but for a member's own.
    fn telling_names(&self, path: &Path) -> Vec<String> {
        let mut inner = self.names_inside(path);
        let is_in_folder = inner.len() > 1;
        let is_members = |top: &mut String| {
            self.has_student_numbers && student_number(top).is_some()
                || is_in_folder && is_handle(top)
        };
        if inner.last_mut().is_some_and(is_members) {
            inner.pop();
        }
        inner
    }

    pub fn subject_of(&self, path: &Path) -> Subject {
        let (by_path, name) = (self.subject_of_path(path), names_in(path).swap_remove(0));
        if by_path == Subject::OtherProblem {
            return by_path;
        }
        let source = read_source(path).ok().flatten();
        let text = source.as_ref().map_or("", |source| &source.text);
        let by_header = of_header(&header_of(text));
        let is_unmarked = !matches!(by_path, Subject::Games(_)) && by_header == Subject::Unmarked;
        let names_no_game = games_mentioned(&name).is_empty();
        if names_no_game && is_helper(&self.names_inside(path), text, is_unmarked) {
            return Subject::Helper;
        }
        let is_numbered = names_no_game && !problem_numbers(&name, true).is_empty();
        match (by_path, by_header) {
            // A header alone may have been copied, and a number alone may be a student's.
            (_, Subject::OtherProblem) if is_numbered => Subject::OtherProblem,
            (Subject::Games(games), Subject::Games(own))
                if own.len() == 1 && games.contains(&own[0]) =>
            {
                Subject::Games(own)
            }
            (by_path @ Subject::Games(_), _) | (by_path, Subject::Unmarked) => by_path,
            (_, by_header) => by_header,
        }
    }
}

/// The nearest name decides, and a number is surer than a title. Only the `inner` names, which
/// are inside the folder that is judged, are searched for other problems.
fn of_names(inner: &[String], outer: &[String]) -> Subject {
    let (mut titled, mut others) = (None, Vec::new());
    for (depth, name) in inner.iter().chain(outer).enumerate() {
        let (games, words) = (games_mentioned(name), words_in(&name.to_lowercase()));
        if games.iter().any(|game| name.contains(game.number())) {
            // A folder may be named after all the problems of a week.
            let is_listed = |number: &u64| words.contains(&number.to_string());
            if others.iter().any(is_listed)
                || depth >= inner.len() && !others.is_empty() && titled.is_none()
            {
                break;
            }
            return Subject::Games(titled.filter(|_| games.len() > 1).unwrap_or(games));
        } else if !games.is_empty() && others.iter().all(|&number| is_day(number)) {
            titled.get_or_insert(games);
        } else if depth < inner.len() && titled.is_none() {
            if words.iter().any(|word| is_among(word, OTHER_SITES)) {
                return Subject::OtherProblem;
            }
            others.extend(problem_numbers(name, depth == 0));
        }
    }
    match titled {
        Some(games) => Subject::Games(games),
        None if others.is_empty() => Subject::Unmarked,
        None if others.into_iter().all(is_day) => Subject::OtherProblemOrDay,
        None => Subject::OtherProblem,
    }
}

/// A comment has all sorts of numbers, so one counts only as in `BOJ 14502` or `14502번`.
fn problem_in_header(header: &str) -> Option<u64> {
    let words = words_in(&header.to_lowercase());
    words.windows(2).find_map(|pair| match pair {
        [site, number] if site.chars().count() > 1 && is_among(site, BAEKJOON) => {
            problem_number(number)
        }
        // `1000번` also means a thousand times, which is how often these games are played.
        [number, counter] if counter == "번" => {
            problem_number(number).filter(|&number| number > 1001)
        }
        _ => None,
    })
}

fn of_header(header: &str) -> Subject {
    match (problem_in_header(header), games_mentioned(header)) {
        (Some(number), _) if Game::named(&number.to_string()).is_none() => Subject::OtherProblem,
        (_, games) if games.is_empty() => Subject::Unmarked,
        (_, games) => Subject::Games(games),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(subject: Subject) -> String {
        match subject {
            Subject::Games(games) => Vec::from_iter(games.into_iter().map(Game::number)).join(" "),
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn the_nearest_name_decides_and_a_number_beats_a_title() {
        for (folder, path, subject) in [
            (
                "study",
                "kim/백준/Gold/17837.\u{2005}새로운\u{2005}게임\u{2005}2/a.cc",
                "17837",
            ),
            ("study", "kim/17780/새로운게임2.py", "17780"),
            ("study", "17780_17837/새로운게임2.py", "17837"),
            ("study", "17780_17837/kim.py", "17780 17837"),
            ("study", "17837_14502/14502.py", "OtherProblem"),
            ("study", "kim/17837/try_1204.py", "17837"),
            ("study", "새로운 게임/14502.py", "OtherProblem"),
            ("study", "2023/week3/0312/20231234_kim.py", "Unmarked"),
            ("study", "kim/2023.py", "OtherProblem"),
            ("study", "kim/BOJ_2023/Main.java", "OtherProblem"),
            ("study", "kim/2018.\u{2005}수들의 합 5/a.c", "OtherProblem"),
            ("study", "[2012] 등수 매기기/kim.c", "OtherProblem"),
            ("study", "2023. 01. 24/kim.c", "Unmarked"),
            ("study", "kim/1012/main.py", "OtherProblemOrDay"),
            ("study", "kim/프로그래머스/2/캐시.py", "OtherProblem"),
            ("tmp1234/programmers", "kim.py", "Unmarked"),
            ("17837-study", "kim.py", "17837"),
            ("17837-study", "kim/14502.py", "OtherProblem"),
        ] {
            let [inner, outer] = [path, folder].map(|path| names_in(Path::new(path)));
            assert_eq!(told(of_names(&inner, &outer)), subject, "{path}");
        }
    }

    #[test]
    fn a_header_is_about_the_first_problem_that_it_names() {
        for (header, subject) in [
            ("# https://www.acmicpc.net/problem/14502", "OtherProblem"),
            ("// 14502번 연구소, like 17837", "OtherProblem"),
            ("// 17837번, like BOJ 14502", "17837"),
            ("# 이상한 윷놀이, 2019, 14208 KB", "17837"),
            ("# at most 1000 turns", "Unmarked"),
            ("# 턴은 1000번 까지", "Unmarked"),
        ] {
            assert_eq!(told(of_header(header)), subject, "{header}");
        }
    }

    #[test]
    fn students_numbers_all_differ_and_come_with_names() {
        let are = |names: &[&str]| are_students(names.iter().map(|&name| name.into()).collect());
        assert!(are(&["10315_김철수.c", "10316 이영희", "박민수"]));
        assert!(!are(&["14502_김철수.c", "14502_이영희.c"]));
        assert!(!are(&["14502.c", "14503.c"]));
    }
}

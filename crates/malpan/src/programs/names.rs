//! Reads the names in a path: their words, and which of their numbers may be problems.

use std::collections::HashSet;
use std::path::{Component, Path};

use malpan_core::unstable::{composed, games_mentioned};

use super::folder::is_among;

pub const BAEKJOON: &str = "b baekjoon bj boj problem 백준";
/// Sites that have none of the games.
pub const OTHER_SITES: &str = "atcoder codeforces codeup jungol leetcode pgs programmers softeer swea \
    리트코드 소프티어 정올 코드업 프로그래머스";
/// Besides those for the site, the words that learners put before a problem's number.
const BEFORE_NUMBER: &str = "acm back backjoon baek beakjoon main prob sol solution";

/// The name of a folder, also when it is given as `.`.
pub fn own_name(folder: &Path) -> String {
    let real = Path::new(".")
        .join(folder)
        .canonicalize()
        .unwrap_or_default();
    composed(&real.file_name().unwrap_or_default().to_string_lossy())
}

/// The last comes first.
pub fn names_in(path: &Path) -> Vec<String> {
    let names = path
        .components()
        .filter(|part| matches!(part, Component::Normal(_)));
    (names
        .rev()
        .map(|name| composed(&name.as_os_str().to_string_lossy())))
    .collect()
}

/// The runs of letters and the runs of digits.
pub fn words_in(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars());
    let kind = |c: &char| (c.is_ascii_digit(), c.is_alphanumeric(), c.is_ascii());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .collect()
}

/// Whether the last four digits are a month and a day.
pub fn ends_like_a_day(number: u64) -> bool {
    (1..=12).contains(&(number / 100 % 100)) && (1..=31).contains(&(number % 100))
}

pub fn is_day(number: u64) -> bool {
    number < 10_000 && ends_like_a_day(number)
}

pub fn problem_number(word: &str) -> Option<u64> {
    let number = word.parse().ok().filter(|_| !word.starts_with('0'))?;
    (1000..40_000).contains(&number).then_some(number)
}

/// A year counts only after a word for the site, as the whole name of a file, or before a title as
/// in `2018. 수들의 합` and `[2018] 수들의 합`.
pub fn problem_numbers(name: &str, is_file: bool) -> Vec<u64> {
    let words = words_in(&name.to_lowercase());
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let title = rest
        .strip_prefix('.')
        .filter(|title| title.starts_with(char::is_whitespace));
    let has_title = title.is_some_and(|title| title.trim_start().starts_with(char::is_alphabetic))
        || name.starts_with('[');
    let is_sure = has_title
        || is_file && words.len() == 2
        || words.iter().any(|word| is_among(word, BAEKJOON));
    let numbers = words.iter().filter_map(|word| problem_number(word));
    numbers
        .filter(|number| is_sure || !(2010..2040).contains(number))
        .collect()
}

/// As in `kim1234`.
pub fn is_handle(name: &str) -> bool {
    let word = name
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .to_lowercase();
    let is_for_problems = [BAEKJOON, OTHER_SITES, BEFORE_NUMBER]
        .iter()
        .any(|list| is_among(&word, list));
    word.len() > 2
        && word.chars().all(|c| c.is_ascii_alphabetic())
        && !is_for_problems
        && games_mentioned(name).is_empty()
}

/// As in `10315_김철수`: a school gives each student a number, and it may look like a problem's.
pub fn student_number(name: &str) -> Option<u64> {
    let words = words_in(name);
    let is_name = |word: &String| !word.is_ascii() && word.chars().count() == 3;
    let number = words.iter().find_map(|word| problem_number(word));
    number.filter(|_| words.iter().any(is_name) && games_mentioned(name).is_empty())
}

pub fn are_students(mut names: HashSet<String>) -> bool {
    names.retain(|name| !problem_numbers(name, false).is_empty() && !is_handle(name));
    let numbers = HashSet::<_>::from_iter(names.iter().map(|name| student_number(name)));
    names.len() > 1 && numbers.len() == names.len() && !numbers.contains(&None)
}

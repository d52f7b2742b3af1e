//! Tells a person's name from the other names in a path.

use malpan_core::Game;
use malpan_core::unstable::{games_mentioned, titles_of};

use super::folder::is_among;
use super::names::{OTHER_SITES, ends_like_a_day, words_in};
use crate::problems::Task;

/// Words for a time, a site, a level, a topic, a language or a kind of file.
const NOBODY: &str = "day days week weeks 년 월 일 일차 주 주차 회차 \
    acmicpc baekjoon boj codetree samsung 기출 백준 삼성 코드트리 \
    bronze diamond gold platinum silver unrated ii iii iv 골드 브론즈 실버 플래티넘 \
    algorithm backtracking bfs bruteforce dfs graph greedy implementation simulation 구현 백트래킹 시뮬레이션 \
    clang cpp java javascript kotlin pypy python rust \
    answer answers assets code copy docs final fix fixed images main members old problem problems refactor \
    reference references report retry scripts solution solutions src tools try \
    문제 번 복사본 수정 정답 제출 참고 최종 풀이";
const TEAMS: &str = "group team 반 조 팀";
/// These are such words, or else somebody's initials.
const MAYBE_SOMEBODY: &str = "bj c dp sol sw";

/// Whether only the names beside it can tell if it is a person's.
pub fn is_doubtful(name: &str) -> bool {
    is_among(&name.to_lowercase(), MAYBE_SOMEBODY)
}

pub fn is_team(name: &str) -> bool {
    !tells(name)
        && words_in(name)
            .iter()
            .any(|word| is_among(&word.to_lowercase(), TEAMS))
}

fn is_telling(word: &str) -> bool {
    match word.parse::<u64>() {
        Ok(number) => word.len() > 4 && !(word.len().is_multiple_of(2) && ends_like_a_day(number)),
        Err(_) => ![NOBODY, TEAMS, MAYBE_SOMEBODY, OTHER_SITES]
            .iter()
            .any(|list| is_among(&word.to_lowercase(), list)),
    }
}

/// A letter beside other words only numbers them, as in `A반` and `Gold V`.
fn tells(name: &str) -> bool {
    let words = words_in(name);
    let is_name = |word: &String| word.parse::<u64>().is_err() && !is_telling(word);
    let has_other = words.iter().any(is_name);
    words
        .iter()
        .any(|word| is_telling(word) && !(has_other && word.len() == 1))
}

pub fn person(name: &str, task: Option<&Task>) -> Option<String> {
    let plain = name.replace(char::is_whitespace, " ");
    let rest = match task {
        Some(Task::Folder(folder)) => {
            let titles = [" ", "_", ""].map(|gap| folder.title.replace(' ', gap));
            let known = folder
                .name
                .iter()
                .chain(&titles)
                .filter(|own| !own.is_empty());
            known.fold(plain.clone(), |rest, own| rest.replace(own, " boj "))
        }
        _ => plain.clone(),
    };
    if games_mentioned(name).is_empty() && rest == plain {
        return tells(name).then_some(plain);
    }
    let parts = rest.split(|c: char| !c.is_alphanumeric()).map(without_game);
    let parts = Vec::from_iter(parts.filter(|part| tells(part) && part.len() > 1));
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

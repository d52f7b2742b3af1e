//! Finds the game that a file's name or a source's first lines speak of.

use super::Game;
use crate::lang::Lang;
use crate::text::composed;

/// How many lines of a source count as its header.
const HEADER_LINES: usize = 30;
/// Learners note what a run used, and a Java program often uses about 17,800 KB.
const BEFORE_AMOUNT: [&str; 2] = ["memory", "메모리"];
const AFTER_AMOUNT: [&str; 4] = ["kb", "mb", "ms", "byte"];
/// In a sentence, such as a problem's own statement, these words are no title.
const IN_SENTENCE: [&str; 6] = [
    "a new game",
    "게임을",
    "게임이",
    "게임은",
    "게임의",
    "게임에",
];

/// The games whose numbers `text` has, or else those whose titles it has.
pub fn games_mentioned(text: &str) -> Vec<Game> {
    let lower = text.to_lowercase();
    let is_numbered = |game: &Game| {
        let mut places = lower.match_indices(game.number());
        places.any(|(at, number)| is_problem(&lower[..at], &lower[at + number.len()..]))
    };
    let numbered = Vec::from_iter(Game::ALL.into_iter().filter(is_numbered));
    if !numbered.is_empty() {
        return numbered;
    }
    let text = squeezed(text);
    let with_titles = |game| titles_of(game).map(move |title| (game, squeezed(title)));
    let titles = Vec::from_iter(Game::ALL.into_iter().flat_map(with_titles));
    // One title may begin with another, so the longest at each place counts.
    let at = |(offset, _)| {
        let begins = |title: &str| {
            let is_digit = |c: char| c.is_ascii_digit();
            (text[offset..].strip_prefix(title))
                .is_some_and(|rest| !(title.ends_with(is_digit) && rest.starts_with(is_digit)))
        };
        let found = titles.iter().filter(|(_, title)| begins(title));
        Some(found.max_by_key(|(_, title)| title.len())?.0)
    };
    let titled = Vec::from_iter(text.char_indices().filter_map(at));
    Vec::from_iter(Game::ALL.into_iter().filter(|game| titled.contains(game)))
}

/// Whether the digits between these two texts are a whole number, and no amount.
fn is_problem(before: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let label = before.trim_end_matches([' ', '\t', ':', '=']);
    let next = after.trim_start_matches([' ', '\t']);
    let unit = next.split(|c: char| !c.is_ascii_alphabetic()).next();
    let has_unit = unit.is_some_and(|unit| AFTER_AMOUNT.contains(&unit));
    let is_amount = has_unit || BEFORE_AMOUNT.iter().any(|word| label.ends_with(word));
    !before.ends_with(is_digit) && !after.starts_with(is_digit) && !is_amount
}

/// All that a game is called.
pub fn titles_of(game: Game) -> impl Iterator<Item = &'static str> {
    let own = [Lang::En, Lang::Ko].map(|lang| game.title(lang));
    own.into_iter()
        .chain(game.facts().codetree_titles.iter().copied())
}

/// The comments, and other lines that are not code, at the top of a source.
pub fn header_of(source: &str) -> String {
    let prose = source.lines().take(HEADER_LINES).filter_map(|line| {
        let markers = ["#", "//", "/*"].into_iter();
        match markers.filter_map(|marker| line.find(marker)).min() {
            Some(start) => Some(&line[start..]),
            None => (!line.contains(['(', '=', ';', '{']) || !line.is_ascii()).then_some(line),
        }
    });
    let header = Vec::from_iter(prose).join("\n");
    (IN_SENTENCE.iter()).fold(header, |header, words| header.replace(words, "."))
}

/// In lower case, and with nothing between words.
fn squeezed(text: &str) -> String {
    let (mut result, mut has_gap) = (String::new(), false);
    for c in composed(text).chars() {
        if c.is_whitespace() && c != '\n' || "_-+".contains(c) {
            has_gap = true;
            continue;
        }
        let is_digit = |c: char| c.is_ascii_digit();
        if std::mem::take(&mut has_gap) && is_digit(c) && result.ends_with(is_digit) {
            result.push(' ');
        }
        result.push(c.to_ascii_lowercase());
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> String {
        Vec::from_iter(games_mentioned(text).into_iter().map(Game::number)).join(" ")
    }

    #[test]
    fn a_game_is_known_by_its_number_or_any_title() {
        for (text, games) in [
            ("boj17837_v2.py", "17837"),
            ("117837.py", ""),
            ("17780 새로운 게임 2", "17780"),
            ("17780, 17837", "17780 17837"),
            ("새로운 게임.py", "17780"),
            ("새로운 게임 (2).py", "17780"),
            ("새로운 게임 2021.py", "17780"),
            ("새로운\u{2005}게임\u{2005}2.cc", "17837"),
            ("새로운게임2_0312.py", "17837"),
            ("NewGame2.java", "17837"),
            ("dice-yutnori.c", "17825"),
            ("이상한 윷놀이", "17837"),
            ("윷놀이_사기단", "17825"),
            ("\u{110B}\u{1172}\u{11BE}놀이 사기단", "17825"),
            ("odd-woodstick-game.py", "17837"),
            ("woodstick-fraud.cpp", "17825"),
            ("주사위 굴리기", ""),
        ] {
            assert_eq!(numbers(text), games, "{text}");
        }
    }

    #[test]
    fn an_amount_or_a_sentence_names_no_game() {
        for (header, games) in [
            ("// 메모리 : 17780KB", ""),
            ("// 17780 kb, 152 ms", ""),
            ("// BOJ 17837\n// Memory: 17780", "17837"),
            ("// 17825 msj", "17825"),
            ("# 두 사람이 새로운 게임을 한다", ""),
            ("# Starts a new game.", ""),
        ] {
            assert_eq!(numbers(&header_of(header)), games, "{header}");
        }
    }

    #[test]
    fn code_is_no_part_of_the_header() {
        assert_eq!(numbers(&header_of("def new_game():\n  x = 17825")), "");
        assert_eq!(numbers(&header_of("'''\nNew Game 2\n'''")), "17837");
        assert_eq!(
            numbers(&header_of("int n; // acmicpc.net/problem/17780")),
            "17780"
        );
    }
}

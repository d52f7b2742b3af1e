//! The move at which a mistaken game parts from the true one.

use malpan_core::replay::{Board, Frame, Mistaken, Replay};

use super::board;
use super::text::{bold, fill, pad, side_by_side, width, wrap};
use crate::wording::{local, views as say};

/// What the true and the mistaken game are called.
pub fn names() -> [String; 2] {
    [local(say::TRUE_GAME), local(say::MISTAKEN_GAME)]
}

/// A sentence on where they part, and a picture of it. Empty without a mistake.
pub fn picture(replay: &Replay, columns: usize) -> Vec<String> {
    let sentence = replay
        .mistaken
        .iter()
        .flat_map(|own| wrap("", &local(&own.parting), columns));
    sentence.chain(boards(replay, columns)).collect()
}

/// The picture alone.
pub fn boards(replay: &Replay, columns: usize) -> Vec<String> {
    let Some(mistaken) = &replay.mistaken else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    let frames = mistaken
        .parts_at
        .map(|at| (at, replay.run.frames.get(at), mistaken.run.frames.get(at)));
    match (&replay.board, frames) {
        (Board::Stacking { .. }, Some((at, Some(right), Some(wrong)))) => {
            let before = at.checked_sub(1).map(|at| &replay.run.frames[at]);
            lines.extend(stacking(replay, mistaken, before, [right, wrong], columns));
        }
        (Board::Yut { .. }, Some((_, right, wrong))) => {
            let frame = if mistaken.shows_in_mistaken {
                wrong
            } else {
                right
            };
            lines.extend(
                frame
                    .map(|frame| board::draw(&replay.board, frame, 0))
                    .unwrap_or_default(),
            );
        }
        _ => {}
    }
    lines
}

fn stacking(
    replay: &Replay,
    mistaken: &Mistaken,
    before: Option<&Frame>,
    after: [&Frame; 2],
    columns: usize,
) -> Vec<String> {
    let names = [say::TRUE_GAME, say::MISTAKEN_GAME, say::BEFORE, say::AFTER].map(local);
    let [right, wrong, before_name, after_name] = names.each_ref().map(String::as_str);
    let differ = board::state(after[0]) != board::state(after[1]);
    let panels: Vec<(&str, &Frame)> = match differ {
        true => vec![(right, after[0]), (wrong, after[1])],
        false => vec![(after_name, after[0])],
    };
    let with_before = before
        .map(|frame| (before_name, frame))
        .into_iter()
        .chain(panels.clone());
    let with_before: Vec<_> = with_before.collect();

    // As many boards as fit with every stack whole. Failing that, the states as text.
    let boards = |panels: &[(&str, &Frame)]| {
        let draw = |&(name, frame): &(&str, &Frame)| {
            let room = board::room(&replay.board, [frame], usize::MAX);
            [
                vec![format!("   {}", bold(name))],
                board::draw(&replay.board, frame, room),
            ]
            .concat()
        };
        side_by_side(&panels.iter().map(draw).collect::<Vec<_>>(), columns)
    };
    let lead = |name: &str| pad(&format!("{name}:"), width(wrong) + 2);
    let as_text =
        |&(name, frame): &(&str, &Frame)| fill(&lead(name), board::state(frame), " | ", columns);
    let mut lines = boards(&with_before)
        .or_else(|| boards(&panels))
        .unwrap_or_else(|| with_before.iter().flat_map(as_text).collect());

    let texts = match differ {
        true => after.map(|frame| &frame.text),
        false => [&replay.run.outcome.text, &mistaken.run.outcome.text],
    };
    if texts[0] != texts[1] {
        lines.extend(
            [right, wrong]
                .into_iter()
                .zip(texts)
                .flat_map(|(name, text)| wrap(&lead(name), &local(text), columns)),
        );
    }
    lines
}

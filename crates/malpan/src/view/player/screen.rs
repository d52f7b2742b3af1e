//! Lays out the player's screen.

use malpan_core::replay::{Board, Frame, Run, Scene};
use malpan_core::{Lang, say};

use super::cursor::Cursor;
use crate::view::text::{bold, fill, pad, side_by_side, width, wrap};
use crate::view::{board, parting};

/// What goes first when the screen is too short.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Spacing,
    Legend,
    Detail,
    Board,
    Always,
}

type Lines = Vec<(Need, String)>;

fn marked(need: Need, lines: impl IntoIterator<Item = String>) -> Lines {
    lines.into_iter().map(|line| (need, line)).collect()
}

/// Exactly `rows` lines.
pub fn lines(cursor: &Cursor<'_>, columns: usize, rows: usize, lang: Lang) -> Vec<String> {
    let gap = || marked(Need::Spacing, [String::new()]);
    let mut lines = [
        marked(Need::Always, [title(cursor, lang)]),
        gap(),
        games(cursor, columns, lang),
    ]
    .concat();
    if let Some(mistaken) = cursor
        .replay
        .mistaken
        .as_ref()
        .filter(|mistaken| mistaken.parts_at.unwrap_or(0) == cursor.at)
    {
        lines.extend(gap());
        lines.extend(marked(
            Need::Always,
            wrap("", mistaken.parting.get(lang), columns)
                .iter()
                .map(|line| bold(line)),
        ));
    }
    let legend = wrap("", board::legend(&cursor.replay.board, lang), columns);
    let mut footer = [
        marked(Need::Legend, legend),
        marked(Need::Always, keys(cursor, columns, lang)),
    ]
    .concat();

    let needed = |lines: &Lines| lines.iter().filter(|line| line.0 >= Need::Board).count();
    let is_too_wide = lines
        .iter()
        .any(|(need, line)| *need == Need::Board && width(line) > columns);
    if is_too_wide || needed(&lines) + needed(&footer) > rows {
        lines[0].1 = bold(lang.pick(
            "Window too small: some is cut off",
            "창이 작아 일부가 잘렸습니다",
        ));
    }
    for need in [
        Need::Spacing,
        Need::Legend,
        Need::Detail,
        Need::Board,
        Need::Always,
    ] {
        // Part of a list of choices would pass for all of it.
        if need == Need::Detail && lines.len() + footer.len() > rows {
            lines.retain(|line| line.0 != need);
        }
        while lines.len() + footer.len() > rows {
            let last = |lines: &Lines| lines.iter().rposition(|line| line.0 == need);
            match (last(&lines), last(&footer)) {
                (Some(at), _) => lines.remove(at),
                (None, Some(at)) => footer.remove(at),
                (None, None) => break,
            };
        }
    }
    lines.resize(rows - footer.len(), (Need::Spacing, String::new()));
    lines
        .into_iter()
        .chain(footer)
        .map(|(_, line)| line)
        .collect()
}

fn title(cursor: &Cursor<'_>, lang: Lang) -> String {
    let replay = cursor.replay;
    let (frame, last) = (&cursor.timeline()[cursor.at], replay.last_turn);
    let turn = frame.turn;
    let place = match (&replay.board, frame.piece) {
        (_, None) => say!(lang, "start", "시작"),
        (Board::Stacking { .. }, Some(piece)) => say!(
            lang,
            "turn {turn} of {last}, piece {piece}",
            "{turn}/{last}턴, {piece}번 말"
        ),
        (Board::Yut { .. }, Some(_)) => say!(lang, "die {turn} of {last}", "주사위 {turn}/{last}"),
    };
    let answer = replay.run.answer;
    let answer = say!(lang, "answer {answer}", "정답 {answer}");
    let playing = if cursor.is_playing {
        lang.pick("  |  playing", "  |  재생 중")
    } else {
        ""
    };
    let subject = match &replay.mistaken {
        Some(mistaken) => {
            Vec::from_iter(mistaken.mistakes.iter().map(ToString::to_string)).join(" + ")
        }
        None => replay.title.get(lang).to_owned(),
    };
    format!(
        "{}  |  {answer}  |  {place}{playing}",
        bold(&format!("{} {subject}", replay.game))
    )
}

/// Both games if there are two and they fit, or else the chosen one.
fn games(cursor: &Cursor<'_>, columns: usize, lang: Lang) -> Lines {
    let runs = cursor.runs();
    let names = parting::names(lang);
    let pane = |index: usize, columns| {
        let name =
            (runs.len() > 1).then(|| bold(&format!("{} ({})", names[index], runs[index].answer)));
        [
            marked(Need::Always, name),
            game(cursor, runs[index], columns, lang),
        ]
        .concat()
    };
    let half = (columns / 2).saturating_sub(2);
    let halves: Vec<Vec<String>> = (0..runs.len())
        .map(|index| {
            pane(index, half)
                .into_iter()
                .map(|(_, line)| line)
                .collect()
        })
        .collect();
    let fits = runs.len() > 1 && halves.iter().flatten().all(|line| width(line) <= half);
    let padded = |lines: &Vec<String>| lines.iter().map(|line| pad(line, half)).collect();
    match side_by_side(&halves.iter().map(padded).collect::<Vec<_>>(), columns).filter(|_| fits) {
        Some(lines) => marked(Need::Board, lines),
        None => pane(cursor.shows_mistaken.into(), columns),
    }
}

fn game(cursor: &Cursor<'_>, run: &Run, columns: usize, lang: Lang) -> Lines {
    let board = &cursor.replay.board;
    let is_over = cursor.at + 1 >= run.frames.len();
    let frame = &run.frames[cursor.at.min(run.frames.len() - 1)];
    let mut lines = marked(
        Need::Board,
        board::draw(board, frame, board::room(board, &run.frames, columns), lang),
    );
    lines.push((Need::Spacing, String::new()));
    lines.extend(marked(Need::Board, summary(board, frame, columns, lang)));
    lines.push((Need::Spacing, String::new()));
    lines.extend(marked(
        Need::Always,
        wrap("", frame.text.get(lang), columns),
    ));
    if let Scene::Yut(scene) = &frame.scene {
        for choice in &scene.choices {
            let lead = if frame.piece == Some(choice.piece) {
                "=> "
            } else {
                "   "
            };
            lines.extend(marked(
                Need::Detail,
                wrap(lead, choice.text.get(lang), columns),
            ));
        }
    }
    if is_over {
        lines.extend(marked(
            Need::Always,
            wrap("", run.outcome.text.get(lang), columns)
                .iter()
                .map(|line| bold(line)),
        ));
    }
    lines
}

/// Every stack in full, or the dice with the one just used in brackets.
fn summary(board: &Board, frame: &Frame, columns: usize, lang: Lang) -> Vec<String> {
    let (Board::Yut { dice, .. }, Scene::Yut(scene)) = (board, &frame.scene) else {
        return fill("", board::state(frame), " | ", columns);
    };
    let die = |(turn, die): (u32, &u8)| {
        if turn == frame.turn {
            bold(&format!("[{die}]"))
        } else {
            format!(" {die} ")
        }
    };
    let (dice, score) = ((1..).zip(dice).map(die).collect::<String>(), scene.score);
    vec![say!(
        lang,
        "Dice {dice}  Score {score}",
        "주사위 {dice}  점수 {score}"
    )]
}

fn keys(cursor: &Cursor<'_>, columns: usize, lang: Lang) -> Vec<String> {
    if let Some(typed) = &cursor.typed_turn {
        return vec![say!(
            lang,
            "Go to turn: {typed}_   Enter go  Esc cancel",
            "이동할 턴: {typed}_   Enter 이동  Esc 취소"
        )];
    }
    let mut keys = vec![
        ("q", lang.pick("quit", "끝내기")),
        ("Left/Right", lang.pick("move", "한 수")),
        ("Up/Down", lang.pick("turn", "한 턴")),
        ("Space", lang.pick("play/pause", "재생/멈춤")),
        ("+/-", lang.pick("speed", "속도")),
        ("g", lang.pick("go to turn", "턴 지정")),
        ("Home/End", lang.pick("first/last", "처음/끝")),
    ];
    if cursor.replay.mistaken.is_some() {
        keys.extend([
            ("Tab", lang.pick("other game", "다른 게임")),
            ("d", lang.pick("difference", "갈라지는 곳")),
        ]);
    }
    fill(
        "",
        keys.into_iter()
            .map(|(key, action)| format!("{} {action}", bold(key))),
        "  ",
        columns,
    )
}

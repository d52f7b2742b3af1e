//! `malpan mistakes`.

use clap::{ArgMatches, Command};
use malpan_core::mistakes::Mistake;
use malpan_core::{Game, Lang, Puzzle, say};

use super::{Outcome, Subcommand, arguments, print};
use crate::failure::Failure;
use crate::view::mistakes;
use crate::view::text::{PAGE_WIDTH, join_lines, wrap};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "mistakes",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(matches, lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "List the known mistakes, each with an input that shows it",
        "알려진 실수와 그 실수가 드러나는 입력을 보여 줍니다",
    );
    arguments::command(SUBCOMMAND.name, about, lang).args([
        arguments::game(lang),
        arguments::positional("ID", lang)
            .help(lang.pick("Only this mistake", "이 실수만 보여 줍니다")),
        arguments::flag("example", lang)
            .requires("ID")
            .help(lang.pick(
                "Print only its input, to pipe into replay or a program",
                "예시 입력만 출력합니다 (replay나 내 프로그램에 넣을 때)",
            )),
    ])
}

fn run<P: Puzzle>(puzzle: P, matches: &ArgMatches, lang: Lang) -> Outcome {
    let game = puzzle.game();
    let id = matches.get_one::<String>("ID");
    let listed = match id {
        // A family's bare id stands for its listed member.
        Some(id) => match Mistake::catalogue(game)
            .into_iter()
            .find(|listed| listed.id() == id)
        {
            Some(listed) => vec![listed],
            None => arguments::model(game, [id], lang)?.mistakes().to_vec(),
        },
        None => Mistake::catalogue(game),
    };
    let examples = Vec::from_iter(listed.iter().map(|&mistake| puzzle.example(mistake)));
    if matches.get_flag("example") {
        let none = || {
            say!(
                lang,
                "Alone, this mistake changes no answer.",
                "이 실수만으로는 어떤 답도 달라지지 않습니다."
            )
        };
        return print(
            &examples[0]
                .as_ref()
                .ok_or_else(|| Failure::request(none(), None))?
                .to_string(),
        );
    }

    let mut lines = Vec::new();
    for (&mistake, example) in listed.iter().zip(&examples) {
        let with_answers = |case: &P::Case| {
            (
                case.to_string(),
                puzzle.solve(case),
                puzzle.predict(&mistake.into(), case),
            )
        };
        lines.extend(mistakes::entry(
            mistake,
            example.as_ref().map(with_answers),
            lang,
        ));
        lines.push(String::new());
    }
    if id.is_none() {
        lines.extend(footnote(game, lang).map_or(Vec::new(), |text| wrap("", text, PAGE_WIDTH)));
    }
    if examples[0].is_none() {
        return print(&join_lines(&lines));
    }
    let id = if id.is_some() {
        listed[0].to_string()
    } else {
        "ID".to_owned()
    };
    lines.push(say!(
        lang,
        "To watch it go wrong:",
        "어디서 갈라지는지 보려면:"
    ));
    lines.push(format!(
        "  malpan mistakes {game} {id} --example | malpan replay {game} --mistake {id}"
    ));
    print(&join_lines(&lines))
}

fn footnote(game: Game, lang: Lang) -> Option<&'static str> {
    match game {
        Game::NewGame => Some(lang.pick(
            "stuck-keeps-direction and check-at-turn-end alone change no answer of 17780, where stacks never split.",
            "17780번에서는 쌓인 말이 나뉘지 않으므로 stuck-keeps-direction과 check-at-turn-end만으로는 답이 달라지지 않습니다.",
        )),
        Game::NewGame2 => None,
        Game::DiceYutnori => Some(lang.pick(
            "The last three stand for families: wrong-score:CELL:SCORE, wrong-landing:CELL:DIE:CELL and cells-collide:CELL:CELL. A cell is start, finish or its number, with inner- before the second of two.",
            "마지막 세 개는 같은 유형의 한 예입니다: wrong-score:칸:점수, wrong-landing:칸:눈:칸, cells-collide:칸:칸. 칸은 start, finish 또는 적힌 수로 쓰고, 같은 수의 안쪽 칸에는 inner-를 붙입니다.",
        )),
    }
}

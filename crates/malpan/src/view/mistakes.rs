//! Mistakes in words.

use std::fmt::Display;

use malpan_core::mistakes::{Frequency, Mistake, Model};
use malpan_core::{Game, Lang, say};

use super::text::{PAGE_WIDTH, bold, pad, wrap};

const LABEL_WIDTH: usize = 15;

fn labelled(label: &str, text: &str, columns: usize) -> Vec<String> {
    wrap(&pad(&format!("  {label}"), LABEL_WIDTH), text, columns)
}

/// What the program does, the true rule, and where to look.
pub fn explanation(mistake: Mistake, columns: usize, lang: Lang) -> Vec<String> {
    let parts = [
        (lang.pick("Mistake", "실수"), mistake.behaviour()),
        (lang.pick("True rule", "올바른 규칙"), mistake.rule()),
        (lang.pick("Check", "확인할 곳"), mistake.look()),
    ];
    parts
        .iter()
        .flat_map(|(label, text)| labelled(label, text.get(lang), columns))
        .collect()
}

/// An entry of `malpan mistakes`. The example comes with its right and its wrong answer.
pub fn entry(
    mistake: Mistake,
    example: Option<(impl Display, i32, i32)>,
    lang: Lang,
) -> Vec<String> {
    let mut lines = vec![bold(&mistake.to_string())];
    lines.extend(explanation(mistake, PAGE_WIDTH, lang));
    let Some((input, right, wrong)) = example else {
        let harmless = lang.pick(
            "Alone, it changes no answer.",
            "이 실수만으로는 어떤 답도 달라지지 않습니다.",
        );
        lines.extend(labelled(lang.pick("Bites", "빈도"), harmless, PAGE_WIDTH));
        return lines;
    };
    let mut bites = frequency(mistake.frequency(), lang);
    if mistake.has_been_accepted() {
        bites += lang.pick(
            " Online judges have accepted it.",
            " 온라인 채점을 통과한 사례가 있습니다.",
        );
    }
    lines.extend(labelled(lang.pick("Bites", "빈도"), &bites, PAGE_WIDTH));
    let answers = say!(
        lang,
        "The answer is {right}; with the mistake, {wrong}.",
        "정답은 {right}, 이 실수로는 {wrong}입니다."
    );
    lines.extend(labelled(lang.pick("Example", "예시"), &answers, PAGE_WIDTH));
    lines.extend(
        input
            .to_string()
            .lines()
            .map(|line| pad("", LABEL_WIDTH) + line),
    );
    lines
}

fn frequency(
    Frequency {
        wrong,
        out_of,
        is_exact,
        ..
    }: Frequency,
    lang: Lang,
) -> String {
    let percent = 100.0 * f64::from(wrong) / f64::from(out_of);
    let share = if percent >= 0.05 {
        format!(" ({percent:.1}%)")
    } else {
        String::new()
    };
    let (wrong, out_of) = (grouped(wrong), grouped(out_of));
    match is_exact {
        true => say!(
            lang,
            "{wrong} of all {out_of} inputs{share}.",
            "전체 입력 {out_of}개 중 {wrong}개{share}."
        ),
        false => say!(
            lang,
            "{wrong} of {out_of} random inputs{share}.",
            "무작위 입력 {out_of}개 중 {wrong}개{share}."
        ),
    }
}

pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The answer to `--got`: the models that would print `got` where `right` is right.
pub fn suspects(game: Game, right: i32, got: i32, models: &[Model], lang: Lang) -> Vec<String> {
    if got == right {
        return vec![say!(
            lang,
            "{got} is the right answer.",
            "출력한 값({got})이 정답입니다."
        )];
    }
    let finding = match models.first().map(|model| model.mistakes().len()) {
        None => say!(
            lang,
            "No named mistake, alone or in a pair, prints {got} here.",
            "알려진 실수 하나 또는 둘의 조합으로는 이 값({got})이 나오지 않습니다."
        ),
        Some(1) => say!(
            lang,
            "These mistakes would print {got}:",
            "이 값({got})을 내는 실수는 다음과 같습니다."
        ),
        Some(_) => say!(
            lang,
            "No single named mistake prints {got}, but these pairs would:",
            "실수 하나로는 이 값({got})이 나오지 않지만, 다음 두 가지가 겹치면 나옵니다."
        ),
    };
    let mut lines = wrap(
        "",
        &say!(
            lang,
            "The right answer is {right}. {finding}",
            "정답은 {right}입니다. {finding}"
        ),
        PAGE_WIDTH,
    );
    for model in models {
        lines.extend([String::new(), bold(&model.to_string())]);
        match model.mistakes() {
            &[only] => lines.extend(explanation(only, PAGE_WIDTH, lang)),
            pair => lines.extend(
                pair.iter()
                    .flat_map(|half| wrap("  ", half.behaviour().get(lang), PAGE_WIDTH)),
            ),
        }
    }
    lines.push(String::new());
    if let Some(first) = models.first() {
        let flags = Vec::from_iter(
            first
                .mistakes()
                .iter()
                .map(|mistake| format!("--mistake {mistake}")),
        )
        .join(" ");
        lines.push(say!(
            lang,
            "To see it at work, put this in place of --got:",
            "어디서 갈라지는지 보려면 --got 대신 다음을 쓰세요:"
        ));
        lines.push(format!("  {flags}"));
    }
    let judge = say!(
        lang,
        "One number proves little: `malpan judge {game} PROGRAM` tests your program.",
        "숫자 하나로는 단정할 수 없습니다. `malpan judge {game} 프로그램`으로 확인하세요."
    );
    lines.extend(wrap("", &judge, PAGE_WIDTH));
    lines
}

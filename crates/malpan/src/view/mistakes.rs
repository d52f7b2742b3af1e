//! Mistakes in words.

use malpan_core::mistakes::{Frequency, Mistake, Model};
use malpan_core::unstable::grouped;
use malpan_core::{Game, Puzzle, Text};

use super::text::{PAGE_WIDTH, bold, pad, wrap};
use crate::wording::{local, views as say};

const LABEL_WIDTH: usize = 15;

fn labelled(label: Text, text: Text, columns: usize) -> Vec<String> {
    wrap(
        &pad(&format!("  {}", local(label)), LABEL_WIDTH),
        &local(text),
        columns,
    )
}

pub fn heading(mistake: Mistake) -> String {
    bold(&local(say::listed(mistake, mistake)))
}

/// What the program does, the true rule, and where to look.
pub fn explanation(mistake: Mistake, columns: usize) -> Vec<String> {
    explanation_parts(mistake, columns).concat()
}

pub fn explanation_parts(mistake: Mistake, columns: usize) -> [Vec<String>; 3] {
    let parts = [
        (say::MISTAKE, mistake.behaviour()),
        (say::TRUE_RULE, mistake.rule()),
        (say::CHECK, mistake.look()),
    ];
    parts.map(|(label, text)| labelled(label, text, columns))
}

/// A line each, so that all fit one screen.
pub fn list(game: Game, mistakes: &[Mistake]) -> Vec<String> {
    let widest = mistakes
        .iter()
        .map(|mistake| mistake.id().len())
        .max()
        .unwrap_or(0);
    let line = |mistake: &Mistake| {
        format!(
            "{}  {}",
            pad(&bold(mistake.id()), widest),
            local(mistake.title())
        )
    };
    mistakes
        .iter()
        .map(line)
        .chain([local(say::more_on_mistakes(game))])
        .collect()
}

/// An entry of `malpan mistakes --verbose`.
pub fn entry<P: Puzzle>(puzzle: P, mistake: Mistake, example: Option<&P::Case>) -> Vec<String> {
    let mut lines = [vec![heading(mistake)], explanation(mistake, PAGE_WIDTH)].concat();
    let Some(case) = example else {
        return [lines, labelled(say::HOW_OFTEN, say::HARMLESS, PAGE_WIDTH)].concat();
    };
    let often = [frequency(mistake.frequency())]
        .into_iter()
        .chain(mistake.has_been_accepted().then_some(say::ACCEPTED));
    lines.extend(labelled(say::HOW_OFTEN, Text::join(often, " "), PAGE_WIDTH));
    let answers = say::example_answers(puzzle.solve(case), puzzle.predict(&mistake.into(), case));
    lines.extend(labelled(say::EXAMPLE, answers, PAGE_WIDTH));
    lines.extend(
        case.to_string()
            .lines()
            .map(|line| pad("", LABEL_WIDTH) + line),
    );
    lines
}

fn frequency(frequency: Frequency) -> Text {
    let percent = 100.0 * f64::from(frequency.wrong) / f64::from(frequency.out_of);
    let share = if percent >= 0.05 {
        format!(" ({percent:.1}%)")
    } else {
        String::new()
    };
    let (wrong, all) = (
        grouped(frequency.wrong.into()),
        grouped(frequency.out_of.into()),
    );
    if frequency.is_exact {
        say::of_all(wrong, all, share)
    } else {
        say::of_sample(wrong, all, share)
    }
}

/// The flags that replay a model.
pub fn flags(model: &Model) -> String {
    model
        .mistakes()
        .iter()
        .map(|mistake| format!(" --mistake {mistake}"))
        .collect()
}

/// The answer to `--got`: the models that would print `got` where `right` is right.
pub fn suspects(game: Game, right: i32, got: i32, models: &[Model]) -> Vec<String> {
    if got == right {
        return vec![local(say::got_right(got))];
    }
    let paragraph = |text| wrap("", &local(text), PAGE_WIDTH);
    let singles = Vec::from_iter(models.iter().filter(|model| model.mistakes().len() == 1));
    let finding = match (models.len(), singles.len()) {
        (0, _) => say::none_prints(got),
        (pairs, 0) => say::pairs_print(got, pairs),
        _ => say::these_print(got),
    };
    let mut parts = vec![
        [
            paragraph(say::PROVES_LITTLE),
            vec![format!("  {}", local(say::judge_command(game)))],
        ]
        .concat(),
        paragraph(Text::join([say::right_answer(right), finding], " ")),
    ];
    let explained = |only: Mistake| [vec![heading(only)], explanation(only, PAGE_WIDTH)].concat();
    parts.extend(singles.iter().map(|model| explained(model.mistakes()[0])));
    parts.extend(
        models
            .first()
            .map(|first| vec![local(say::IN_PLACE_OF_GOT), format!(" {}", flags(first))]),
    );
    parts.join(&String::new())
}

//! The report on one program.

use malpan_core::{Game, Lang, Puzzle, say};

use super::layout::{Block, excerpt, quoted};
use super::{counted, mistake, problem, run, style, title};
use crate::judge::{Cause, Fault, Finding, MEGABYTE, Note, Outcome, Problem, Report, Run, Trial};

/// What a report needs to know of the request.
pub struct Context {
    pub lang: Lang,
    pub seed: u64,
    /// The words after the input that would judge the same program in the same way.
    pub again: Vec<String>,
    pub withholds_cause: bool,
}

pub fn blocks<P: Puzzle>(puzzle: P, report: &Report<P::Case>, context: &Context) -> Vec<Block> {
    let (game, lang, runs) = (puzzle.game(), context.lang, report.runs);
    let mut details = vec![format!("{game} {}", game.title(lang))];
    details.extend(report.language.map(|language| language.name().to_owned()));
    if runs > 0 {
        details.push(lang.pick(counted(runs, "run"), format!("{runs}회 실행")));
    }
    let heading = Block::Heading {
        program: report.program.clone(),
        verdict: title(report.verdict(), lang),
        style: style(report.verdict()),
        detail: details.join(", "),
    };
    let mut blocks = vec![heading, Block::Gap];
    // This comes first, since it may be the whole reason for what follows.
    let is_cause = |note: &&Note| matches!(note, Note::ReadsFile { .. } | Note::RightWithFile);
    let causes = report.notes.iter().filter(is_cause);
    blocks.extend(causes.map(|note| Block::Text(run::note(report, note, lang))));
    blocks.push(Block::Gap);

    match &report.outcome {
        Outcome::Passed => blocks.extend(pass(report, context)),
        Outcome::Failed(finding) => blocks.extend(failure(puzzle, report, finding, context)),
        Outcome::Unfinished(Problem::Compile(message)) => {
            let title = lang.pick("Message", "오류 메시지");
            blocks.push(Block::Quote(title, excerpt(message, 16, 2)));
        }
        Outcome::Unfinished(Problem::Interrupted) => blocks.push(interruption(report, lang)),
        Outcome::Unfinished(other) => blocks.push(Block::Text(problem::cause(other, lang))),
    }
    blocks.push(Block::Gap);
    let notes = report.notes.iter().filter(|note| !is_cause(note));
    blocks.extend(notes.map(|note| item(lang.pick("Note", "참고"), run::note(report, note, lang))));
    if let Some(finding) = report.finding() {
        blocks.extend(commands(puzzle, report, finding, context));
    }
    blocks
}

pub fn item(label: &str, text: impl Into<String>) -> Block {
    Block::Item(label.to_owned(), text.into())
}

fn pass<C>(report: &Report<C>, context: &Context) -> Vec<Block> {
    let (lang, seed) = (context.lang, context.seed);
    let (suite, fresh) = (report.checked.suite, report.checked.fresh);
    let time = report.peak.cpu.as_secs_f64();
    let memory = report.peak.memory.div_ceil(MEGABYTE);
    let (time_limit, memory_limit) = (
        run::seconds(report.limits.cpu),
        report.limits.memory / MEGABYTE,
    );
    let used = say!(
        lang,
        "{time:.3} s of CPU time (limit {time_limit} s) and {memory} MB (limit {memory_limit} MB)",
        "CPU 시간 {time:.3}초(제한 {time_limit}초), 메모리 {memory} MB(제한 {memory_limit} MB)"
    );
    let used = item(lang.pick("Most used", "최대 사용량"), used);
    if report.checked.given {
        let text = lang.pick(
            "The answer to this one input is right. Judge again without --input to try the others.",
            "이 입력 하나에 대한 답은 맞습니다. 다른 입력도 확인하려면 --input 없이 다시 채점하세요.",
        );
        return vec![Block::Text(text.into()), used];
    }
    let ran = if fresh == 0 {
        say!(
            lang,
            "Every answer was right on the {suite} inputs of the suite.",
            "테스트 모음의 입력 {suite}개에서 모두 맞았습니다."
        )
    } else {
        say!(
            lang,
            "Every answer was right: {suite} inputs of the suite, and {fresh} generated with --seed {seed}.",
            "테스트 모음의 입력 {suite}개와 --seed {seed} 옵션으로 만든 입력 {fresh}개에서 모두 맞았습니다."
        )
    };
    let meaning = lang.pick(
        "That rules out every mistake that `malpan mistakes` lists. Other inputs could still fail; a longer --budget tries more of them.",
        "알려진 실수(`malpan mistakes`)는 발견되지 않았습니다. 다른 입력에서는 틀릴 수도 있으니, 더 확인하려면 --budget을 늘리세요.",
    );
    vec![
        Block::Text(ran),
        Block::Text(meaning.into()),
        Block::Gap,
        used,
    ]
}

fn interruption<C>(report: &Report<C>, lang: Lang) -> Block {
    let count = report.checked.suite + report.checked.fresh;
    Block::Text(if count == 0 {
        problem::cause(&Problem::Interrupted, lang)
    } else {
        let inputs = counted(count as u64, "input");
        say!(
            lang,
            "The judge was interrupted after {inputs}, with no failure so far.",
            "입력 {count}개를 확인하고 중단되었습니다. 여기까지는 틀린 것이 없었습니다."
        )
    })
}

fn failure<P: Puzzle>(
    puzzle: P,
    report: &Report<P::Case>,
    finding: &Finding<P::Case>,
    context: &Context,
) -> Vec<Block> {
    let (lang, trial) = (context.lang, &finding.trial);
    let mut blocks = vec![
        Block::Input(lang.pick("Input", "입력"), trial.case.to_string()),
        Block::Gap,
        item(
            lang.pick("Right answer", "정답"),
            trial.expected.to_string(),
        ),
    ];
    blocks.extend(output(lang.pick("Your output", "내 출력"), &trial.run));
    let is_crash = matches!(
        trial.fault,
        Some(Fault::Crash | Fault::BadExit | Fault::NoNumber)
    );
    if is_crash && !trial.run.errors.trim().is_empty() {
        let title = lang.pick("Standard error", "오류 출력");
        blocks.push(Block::Quote(
            title,
            excerpt(&own_frames(&trial.run.errors), 7, 6),
        ));
    }
    if let Cause::Varies(other) = &finding.cause {
        let label = lang.pick("Another run", "다시 실행한 결과");
        blocks.push(output(label, other).unwrap_or(item(label, run::ending(other.ending, lang))));
    }
    blocks.push(Block::Gap);
    let faults = run::faults(report, trial, lang);
    blocks.extend((!faults.is_empty()).then(|| Block::Text(faults.join(" "))));
    blocks.push(Block::Gap);
    match &finding.cause {
        Cause::Named(diagnosis) => {
            blocks.extend(mistake::blocks(puzzle, diagnosis, &trial.case, lang))
        }
        Cause::Varies(_) => blocks.push(Block::Text(varies(lang))),
        Cause::Unknown => blocks.push(Block::Text(unknown(puzzle.game(), trial, lang))),
        Cause::Unsought if context.withholds_cause && trial.fault == Some(Fault::WrongNumber) => {
            blocks.push(Block::Text(say!(
                lang,
                "Try this input by hand. Without --hint, the report tells the cause if it is a known one.",
                "이 입력을 손으로 따라가 보세요. 원인이 궁금하면 --hint 없이 다시 채점하세요."
            )));
        }
        Cause::Unsought => {}
    }
    blocks
}

/// Where to look when no mistake can be named.
fn unknown<C>(game: Game, trial: &Trial<C>, lang: Lang) -> String {
    let advice = match (game, trial.answer() > Some(trial.expected)) {
        (Game::DiceYutnori, true) => lang.pick(
            "Your score is too high, so your search allows a move that the rules forbid, or overscores one. Print the line that reaches your score, and check each move.",
            "출력이 정답보다 큽니다. 규칙에 어긋나는 이동을 허용하거나 점수를 더 주고 있다는 뜻입니다. 그 점수가 나온 이동 순서를 출력해 한 수씩 확인해 보세요.",
        ),
        (Game::DiceYutnori, false) => lang.pick(
            "Your score is too low, so your search misses the replay's line, or underscores it. Make it follow that line, and find the move that it does not make.",
            "출력이 정답보다 작습니다. 재생에 나오는 수순을 놓치거나 점수를 덜 주고 있다는 뜻입니다. 그 수순을 따라가게 해서 어느 이동이 다른지 찾아보세요.",
        ),
        _ => lang.pick(
            "Print your stacks after every go, and compare them with the replay, which --states prints one a line.",
            "말을 하나 움직일 때마다 상태를 출력해서 재생과 비교해 보세요. 재생에 --states를 붙이면 상태만 한 줄씩 나옵니다.",
        ),
    };
    say!(
        lang,
        "No known mistake predicts all of your outputs. {advice}",
        "알려진 실수로는 출력을 모두 설명할 수 없습니다. {advice}"
    )
}

fn varies(lang: Lang) -> String {
    say!(
        lang,
        "The program gives different results for the same input. Look for an uninitialised variable, an index out of range, the order of a set, or random numbers.",
        "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, set의 순서, 난수가 있는지 확인하세요."
    )
}

fn output(label: &'static str, run: &Run) -> Option<Block> {
    let text = run.output.trim_ascii_end();
    let is_short = text.len() <= 40 && !text.contains('\n') && text.trim() == text;
    (!text.is_empty()).then(|| match is_short {
        true => item(label, text),
        false => Block::Quote(label, excerpt(text, 2, 3)),
    })
}

/// A traceback without the frames of Node.js itself and of our preloaded script.
fn own_frames(errors: &str) -> String {
    let is_foreign = |line: &str| line.contains("node:") || line.contains("malpan-preload");
    let lines = errors.lines();
    let own = lines.filter(|line| !(line.trim_start().starts_with("at ") && is_foreign(line)));
    own.collect::<Vec<_>>().join("\n")
}

fn commands<P: Puzzle>(
    puzzle: P,
    report: &Report<P::Case>,
    finding: &Finding<P::Case>,
    context: &Context,
) -> Vec<Block> {
    let Some(path) = &finding.kept else {
        return Vec::new();
    };
    let (game, lang) = (puzzle.game(), context.lang);
    let file = quoted(&path.display().to_string());
    let mistakes = report.mistakes().iter();
    let flags: String = mistakes.map(|id| format!(" --mistake {id}")).collect();
    let again: String = (context
        .again
        .iter()
        .map(|word| format!(" {}", quoted(word))))
    .collect();
    vec![
        Block::Command(
            lang.pick("Replay", "재생"),
            format!("malpan replay {game} {file}{flags}"),
        ),
        Block::Command(
            lang.pick("Check your fix", "고친 뒤 확인"),
            format!("malpan judge {game} --input {file}{again}"),
        ),
    ]
}

//! Sentences on what went wrong in a run, and the notes of a report.

use std::time::Duration;

use malpan_core::{Lang, say};

use crate::judge::{
    Ending, Fault, Language, Limit, MEGABYTE, Note, Report, Run, Trial, crash_name,
};

pub fn seconds(time: Duration) -> String {
    let text = format!("{:.3}", time.as_secs_f64());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// All that is wrong with the run, but for a wrong number, which needs no words.
pub fn faults<C>(report: &Report<C>, trial: &Trial<C>, lang: Lang) -> Vec<String> {
    let (run, limit) = (&trial.run, seconds(report.limits.cpu));
    let shows = |fault| trial.shows(fault, report.limits.cpu);
    let is_right = trial.answer() == Some(trial.expected);
    let mut sentences = Vec::new();
    match trial.fault {
        Some(Fault::Exceeded(limit)) => sentences.push(excess(report, run, limit, lang)),
        Some(Fault::Crash) => sentences.push(ending(run.ending, lang)),
        Some(Fault::NoNumber) if run.output.trim().is_empty() => {
            sentences.push(say!(
                lang,
                "The program printed nothing.",
                "아무것도 출력하지 않았습니다."
            ));
        }
        Some(Fault::NoNumber) => sentences.push(say!(
            lang,
            "The output does not end in a whole number. Print the answer and nothing else.",
            "출력이 정수로 끝나지 않습니다. 답만 출력하세요."
        )),
        _ => {}
    }
    if shows(Fault::ExtraOutput) {
        sentences.push(extra_output(run, is_right, lang));
    }
    if shows(Fault::BadExit) {
        let how = ending(run.ending, lang);
        sentences.push(if is_right {
            say!(
                lang,
                "The answer is right, but a run must also end with exit status 0. {how}",
                "답은 맞지만 종료 코드도 0이어야 합니다. {how}"
            )
        } else {
            say!(
                lang,
                "{how} A run must end with exit status 0.",
                "{how} 종료 코드는 0이어야 합니다."
            )
        });
    }
    if shows(Fault::Slow) && trial.answer().is_some() {
        let used = seconds(run.usage.cpu);
        sentences.push(say!(
            lang,
            "The run took {used} s of CPU time, and the limit is {limit} s.",
            "CPU 시간을 {used}초 썼습니다. 제한은 {limit}초입니다."
        ));
    }
    let is_slow = shows(Fault::Slow) && run.ending != Ending::Exceeded(Limit::Waiting);
    sentences.extend(pypy_hint(report, lang).filter(|_| is_slow));
    sentences
}

fn extra_output(run: &Run, is_right: bool, lang: Lang) -> String {
    let has_debug_lines = run.output.trim().contains('\n');
    match (has_debug_lines, is_right) {
        (true, true) => say!(
            lang,
            "The last line has the right answer, but other lines come before it. Remove the debug prints.",
            "마지막 줄의 답은 맞지만 그 앞에 다른 출력이 있습니다. 디버그 출력을 지우세요."
        ),
        (true, false) => say!(
            lang,
            "Other lines come before the answer: remove the debug prints. The last line is wrong too.",
            "답 앞에 다른 출력이 있으니 디버그 출력을 지우세요. 마지막 줄의 답도 틀렸습니다."
        ),
        (false, true) => say!(
            lang,
            "The number is right, but it must stand alone, with not even a space or an empty line before it.",
            "숫자는 맞지만 숫자만 출력해야 합니다. 앞에 공백이나 빈 줄도 없어야 합니다."
        ),
        (false, false) => say!(
            lang,
            "The number is wrong, and it must also stand alone, with nothing before it.",
            "답이 틀렸습니다. 또한 다른 내용 없이 숫자만 출력해야 합니다."
        ),
    }
}

fn excess<C>(report: &Report<C>, run: &Run, limit: Limit, lang: Lang) -> String {
    let (time, memory) = (seconds(report.limits.cpu), report.limits.memory / MEGABYTE);
    let written = run.written / MEGABYTE;
    match limit {
        Limit::Cpu => say!(
            lang,
            "The program passed the limit of {time} s of CPU time, and did so again when run alone. It is too slow, or it loops for ever.",
            "CPU 시간 제한 {time}초를 넘겼고, 단독으로 다시 실행해도 마찬가지였습니다. 너무 느리거나 무한 루프에 빠졌습니다."
        ),
        Limit::Waiting => say!(
            lang,
            "The program was still waiting after the limit of {time} s, and again when run alone. It sleeps, or waits for something that never comes.",
            "시간 제한 {time}초가 지나도록 기다리기만 했고, 단독으로 다시 실행해도 마찬가지였습니다. sleep 중이거나 오지 않는 것을 기다리고 있습니다."
        ),
        Limit::Memory => say!(
            lang,
            "The program needed more than the limit of {memory} MB of memory. Look for endless recursion, or a collection that keeps growing.",
            "메모리 제한 {memory} MB를 넘겼습니다. 재귀가 끝나지 않거나 자료 구조가 계속 커지는지 확인하세요."
        ),
        Limit::Output => say!(
            lang,
            "The program printed {written} MB and was stopped. Look for a print inside a loop.",
            "{written} MB를 출력해서 멈췄습니다. 반복문 안에 출력이 있는지 확인하세요."
        ),
    }
}

pub fn ending(ending: Ending, lang: Lang) -> String {
    let name = match ending {
        Ending::Crashed(code) => crash_name(code),
        Ending::Exited(status) => {
            return say!(
                lang,
                "The program ended with exit status {status}.",
                "프로그램의 종료 코드는 {status}입니다."
            );
        }
        _ => {
            return say!(
                lang,
                "The program was stopped.",
                "프로그램을 강제로 멈췄습니다."
            );
        }
    };
    let usual = match name.as_str() {
        "SIGSEGV" | "SIGBUS" | "STATUS_ACCESS_VIOLATION" | "STATUS_STACK_OVERFLOW" => lang.pick(
            " Look for an index out of range, or endless recursion.",
            " 배열 범위를 벗어났거나 재귀가 끝나지 않는지 확인하세요.",
        ),
        "SIGFPE" | "STATUS_INTEGER_DIVIDE_BY_ZERO" => lang.pick(
            " Look for a division by zero.",
            " 0으로 나누는 곳이 있는지 확인하세요.",
        ),
        "SIGILL" | "SIGTRAP" | "STATUS_ILLEGAL_INSTRUCTION" => lang.pick(
            " Look for a function that should return a value and does not.",
            " 값을 반환해야 하는데 return이 빠진 함수가 있는지 확인하세요.",
        ),
        _ => "",
    };
    say!(
        lang,
        "The program crashed ({name}).{usual}",
        "프로그램이 비정상 종료했습니다({name}).{usual}"
    )
}

fn pypy_hint<C>(report: &Report<C>, lang: Lang) -> Option<String> {
    (report.language == Some(Language::Python)).then(|| {
        say!(
            lang,
            "PyPy often runs the same code several times faster: try --pypy, and submit it as PyPy3.",
            "PyPy는 같은 코드를 몇 배 빠르게 실행하기도 합니다. --pypy로 확인하고 PyPy3로 제출해 보세요."
        )
    })
}

pub fn note<C>(report: &Report<C>, note: &Note, lang: Lang) -> String {
    match note {
        Note::JavaNeedsMain { class, has_package } => match (class, has_package) {
            (Some(class), true) => say!(
                lang,
                "Before you submit, rename the class {class} to Main and remove the package line.",
                "제출하기 전에 {class} 클래스의 이름을 Main으로 바꾸고 package 줄을 지우세요."
            ),
            (Some(class), false) => say!(
                lang,
                "Before you submit, rename the class {class} to Main.",
                "제출하기 전에 {class} 클래스의 이름을 Main으로 바꾸세요."
            ),
            (None, _) => say!(
                lang,
                "Before you submit, remove the package line: the site starts plain Main.",
                "채점 사이트는 패키지 없는 Main을 실행하므로, 제출하기 전에 package 줄을 지우세요."
            ),
        },
        Note::VisualStudioOnly(name) => say!(
            lang,
            "Only Visual Studio has {name}. It was stood in for here, but would not compile on the site.",
            "{name}은(는) Visual Studio에만 있습니다. 여기서는 대체해서 실행했지만 채점 사이트에서는 컴파일되지 않습니다."
        ),
        Note::ReadsFile { name, line } => {
            let place = line.map_or(String::new(), |line| {
                say!(lang, " (line {line})", "({line}번째 줄)")
            });
            say!(
                lang,
                "The program reads the file {name}{place}. The input comes on standard input: read that instead.",
                "프로그램이 {name} 파일{place}을 읽습니다. 입력은 표준 입력으로 주어지니 표준 입력을 읽도록 고치세요."
            )
        }
        Note::RightWithFile => say!(
            lang,
            "With the input put in that file, every answer was right.",
            "그 파일에 입력을 넣어 주었을 때는 답이 모두 맞았습니다."
        ),
        Note::AlwaysPrints(number) => say!(
            lang,
            "The program printed {number} for every input. Check that it reads standard input.",
            "어떤 입력에도 출력이 {number}입니다. 표준 입력을 읽고 있는지 확인하세요."
        ),
        Note::Also(Fault::ExtraOutput) => say!(
            lang,
            "On another input the program printed more than the answer. Remove the debug prints.",
            "다른 입력에서는 답 말고 다른 것도 출력했습니다. 디버그 출력을 지우세요."
        ),
        Note::Also(Fault::BadExit) => say!(
            lang,
            "On another input the program answered, but did not end with exit status 0.",
            "다른 입력에서는 답을 출력한 뒤 0이 아닌 종료 코드로 끝났습니다."
        ),
        Note::Also(Fault::WrongNumber) => say!(
            lang,
            "On another input the program gave a wrong answer. Judge it again once this is mended.",
            "다른 입력에서는 틀린 답을 냈습니다. 이것을 고친 뒤 다시 채점하세요."
        ),
        Note::Also(Fault::Crash) => say!(
            lang,
            "On another input the program crashed. Judge it again once this is mended.",
            "다른 입력에서는 런타임 에러가 났습니다. 이것을 고친 뒤 다시 채점하세요."
        ),
        Note::Also(Fault::NoNumber) => say!(
            lang,
            "On another input the program printed no answer.",
            "다른 입력에서는 답을 출력하지 않았습니다."
        ),
        Note::Also(Fault::Exceeded(_)) => say!(
            lang,
            "On another input the program passed the limit on memory or output.",
            "다른 입력에서는 메모리나 출력 제한을 넘겼습니다."
        ),
        Note::Also(Fault::Slow) => {
            let limit = seconds(report.limits.cpu);
            let hint = pypy_hint(report, lang).map_or(String::new(), |hint| format!(" {hint}"));
            say!(
                lang,
                "On another input the program also passed the time limit of {limit} s.{hint}",
                "다른 입력에서는 시간 제한 {limit}초도 넘겼습니다.{hint}"
            )
        }
        Note::CutShort => say!(
            lang,
            "The judge was cut short. A full run may find a smaller input, or the cause.",
            "채점이 도중에 끝났습니다. 끝까지 실행하면 더 작은 입력이나 원인을 찾을 수도 있습니다."
        ),
    }
}

/// The error's name, the signal's, or the exit status.
pub fn ending_in_brief(run: &Run, lang: Lang) -> String {
    match (run.ending, run.error_name()) {
        (Ending::Crashed(code), _) => crash_name(code),
        (Ending::Exited(1..), Some(name)) => name.to_owned(),
        (Ending::Exited(status @ 1..), None) => {
            say!(lang, "exit status {status}", "종료 코드 {status}")
        }
        _ => say!(lang, "exit status not 0", "종료 코드가 0이 아님"),
    }
}

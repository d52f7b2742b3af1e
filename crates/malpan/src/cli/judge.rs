//! `malpan judge`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::{ArgMatches, Command, value_parser};
use malpan_core::{Lang, Puzzle, say};

use super::arguments::{self, at_least, flag, option, positional};
use super::{Outcome, Subcommand, print};
use crate::failure::{Failure, INTERRUPTED};
use crate::judge::{self, MEGABYTE, Options, Program, Report, Verdict};
use crate::save;
use crate::source::{self, Source};
use crate::view::verdict::{self, Context, class, csv, json, progress};
use crate::view::{message, page};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(matches, lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Find a small input on which a program fails, and name the mistake",
        "프로그램이 틀리는 작은 입력을 찾고 어떤 실수인지 알려 줍니다",
    );
    let programs = positional("PROGRAM", lang)
        .num_args(1..)
        .value_parser(value_parser!(PathBuf))
        .required_unless_present("COMMAND")
        .display_order(1)
        .help(lang.pick(
            "Source files, executables, or folders of them",
            "소스 파일, 실행 파일, 또는 그것들이 든 폴더",
        ));
    let words = positional("COMMAND", lang)
        .num_args(1..)
        .last(true)
        .display_order(2)
        .value_parser(value_parser!(OsString))
        .conflicts_with("PROGRAM")
        .help(lang.pick(
            "After --, any command. It is run without a shell",
            "-- 뒤에 적는 임의의 명령. 셸 없이 실행합니다",
        ));
    let path = |name, value| option(name, value, lang).value_parser(value_parser!(PathBuf));
    arguments::command(SUBCOMMAND.name, about, lang)
        .override_usage(
            "malpan judge [OPTIONS] <GAME> <PROGRAM>...\n       \
             malpan judge [OPTIONS] <GAME> -- <COMMAND>...",
        )
        .args([arguments::game(lang).display_order(0), programs, words])
        .args([
            flag("hint", lang).help(lang.pick(
                "Give the failing input, but not the cause",
                "틀리는 입력만 알려 주고 원인은 숨깁니다",
            )),
            path("input", "FILE").help(lang.pick(
                "Run just this input, to try a mend",
                "이 입력만 실행합니다 (고친 뒤 확인용)",
            )),
            (option("budget", "SECONDS", lang).value_parser(seconds(0.0, lang)))
                .default_value("3")
                .hide_default_value(true)
                .help(lang.pick(
                    "Time for fresh inputs after the suite (default: 3)",
                    "테스트 모음 다음에 새 입력을 시험할 시간 (기본값: 3초)",
                )),
            (option("seed", "S", lang).value_parser(at_least(0, lang)))
                .help(lang.pick("Fix the generated inputs", "생성할 입력을 고정합니다")),
            (option("time-limit", "SECONDS", lang).value_parser(seconds(0.001, lang))).help(
                lang.pick(
                    "CPU time for one run (default: the site's)",
                    "한 번 실행의 CPU 시간 제한 (기본값: 채점 사이트와 같음)",
                ),
            ),
            (option("memory-limit", "MB", lang).value_parser(at_least(1, lang))).help(lang.pick(
                "Memory for one run (default: the site's)",
                "한 번 실행의 메모리 제한 (기본값: 채점 사이트와 같음)",
            )),
            flag("pypy", lang)
                .help(lang.pick("Run Python with PyPy", "파이썬을 PyPy로 실행합니다")),
            flag("json", lang).help(lang.pick(
                "Print one line of JSON for each program",
                "프로그램마다 JSON 한 줄을 출력합니다",
            )),
            path("html", "OUT").help(lang.pick(
                "Save the report as a page with the replay",
                "결과를 게임 재생과 함께 웹 페이지로 저장합니다",
            )),
            path("csv", "OUT").help(lang.pick(
                "Save the table of verdicts for a spreadsheet",
                "결과 표를 엑셀에서 열 수 있게 저장합니다",
            )),
            flag("force", lang).help(lang.pick(
                "Let --html and --csv replace a file",
                "--html과 --csv가 기존 파일을 덮어쓰게 합니다",
            )),
        ])
}

fn seconds(least: f64, lang: Lang) -> impl TypedValueParser<Value = Duration> {
    move |text: &str| match text.parse() {
        Ok(seconds) if (least..=86400.0).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(say!(
            lang,
            "Give a number of seconds from {least} to 86400.",
            "{least} 이상 86400 이하의 초를 지정하세요."
        )),
    }
}

fn run<P: Puzzle + 'static>(puzzle: P, matches: &ArgMatches, lang: Lang) -> Outcome {
    let paths = || matches.get_many::<PathBuf>("PROGRAM").into_iter().flatten();
    let mut programs: Vec<_> = paths().flat_map(|path| Program::all_at(path)).collect();
    let words = matches.get_many::<OsString>("COMMAND");
    programs.extend(words.map(|words| Program::Command(words.cloned().collect())));
    let is_class = programs.len() > 1 || paths().any(|path| path.is_dir());
    let out = |name| matches.get_one::<PathBuf>(name).map(PathBuf::as_path);
    if programs.len() > 1 && out("html").is_some() {
        return Err(one_page(lang));
    }
    let is_forced = matches.get_flag("force");
    // A refusal should not come after minutes of judging.
    for path in [out("html"), out("csv")].into_iter().flatten() {
        save::check_free(path, is_forced, lang)?;
    }
    let options = options(puzzle, matches, lang)?;
    let context = Context {
        lang,
        seed: options.seed,
        again: again(matches),
        withholds_cause: options.withholds_cause,
    };

    judge::prepare();
    let is_json = matches.get_flag("json");
    let table =
        (is_class && !is_json).then(|| class::Table::new(programs.iter().map(Program::name), lang));
    let mut printer = Printer::default();
    printer.print(&table.as_ref().map_or(String::new(), class::Table::header));
    let mut reports = Vec::new();
    for (index, program) in programs.iter().enumerate() {
        let prefix = match is_class {
            true => format!("({}/{}) ", index + 1, programs.len()),
            false => String::new(),
        };
        let report = progress::while_doing(&prefix, lang, |progress| {
            judge::judge(puzzle, program, &options, progress)
        });
        if is_json {
            printer.print(&json::line(puzzle.game(), &report, options.seed));
        } else if let Some(table) = &table {
            printer.print(&table.row(&report));
        } else if report.verdict() != Verdict::NotJudged || judge::is_interrupted() {
            let blocks = verdict::blocks(puzzle, &report, &context);
            printer.print(&verdict::for_terminal(&blocks, io::stdout().is_terminal()));
        }
        if table.is_none() {
            verdict::complain(&report, lang);
        }
        reports.push(report);
    }
    if let Some(table) = table {
        printer.print(&table.summary(&reports));
        (reports.iter()).for_each(|report| verdict::complain(report, lang));
    }

    for folder in paths().flat_map(|path| Program::passed_over(path, &programs)) {
        let name = folder.display();
        message::note(
            &say!(
                lang,
                "No program was found in {name}.",
                "{name} 폴더에서는 프로그램을 찾지 못했습니다."
            ),
            lang,
        );
    }

    let save = |path: &Path, text: String| {
        save::file(path, text.as_bytes(), is_forced, lang)?;
        let name = path.display();
        message::plain(&say!(lang, "Saved {name}.", "{name}에 저장했습니다."));
        Ok(())
    };
    if let Some(path) = out("csv") {
        save(path, csv::table(&reports, lang))?;
    }
    if let Some(path) = out("html") {
        save(path, page(puzzle, &reports[0], options.only, &context))?;
    }
    printer.finish()?;
    let worst = reports
        .iter()
        .map(|report| report.verdict().exit_status())
        .max();
    Ok(ExitCode::from(match judge::is_interrupted() {
        true => INTERRUPTED,
        false => worst.unwrap_or(0),
    }))
}

/// Goes on when standard output fails, so that the files are still saved, and so that a closed
/// pipe does not turn a failure into status 0.
#[derive(Default)]
struct Printer(Option<Failure>);

impl Printer {
    fn print(&mut self, text: &str) {
        if self.0.is_none() {
            self.0 = print(text).err();
        }
    }

    fn finish(self) -> Result<(), Failure> {
        match self.0 {
            Some(Failure::Print(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            failure => failure.map_or(Ok(()), Err),
        }
    }
}

fn options<P: Puzzle>(
    puzzle: P,
    matches: &ArgMatches,
    lang: Lang,
) -> Result<Options<P::Case>, Failure> {
    let read = |path: &PathBuf| source::read_one(puzzle, Source::open(Some(path))?, lang);
    let short_seed = || arguments::fresh_seed() % 1_000_000;
    let megabytes = matches.get_one::<u64>("memory-limit");
    Ok(Options {
        budget: *matches.get_one("budget").expect("it has a default"),
        seed: matches.get_one("seed").copied().unwrap_or_else(short_seed),
        time_limit: matches.get_one("time-limit").copied(),
        memory_limit: megabytes.map(|megabytes| megabytes.saturating_mul(MEGABYTE)),
        only: matches.get_one("input").map(read).transpose()?,
        wants_pypy: matches.get_flag("pypy"),
        withholds_cause: matches.get_flag("hint"),
    })
}

/// The words that would run the same program under the same limits.
fn again(matches: &ArgMatches) -> Vec<String> {
    let mut words = Vec::from_iter(matches.get_flag("pypy").then(|| "--pypy".to_owned()));
    for (name, flag) in [
        ("time-limit", Some("--time-limit")),
        ("memory-limit", Some("--memory-limit")),
        ("PROGRAM", None),
        ("COMMAND", Some("--")),
    ] {
        if let Some(values) = matches.get_raw(name) {
            words.extend(flag.map(String::from));
            words.extend(values.map(|value| value.to_string_lossy().into_owned()));
        }
    }
    words
}

fn one_page(lang: Lang) -> Failure {
    Failure::request(
        say!(
            lang,
            "--html saves the report on one program, and there are several.",
            "--html은 프로그램 하나의 결과만 저장하는데, 프로그램이 여러 개입니다."
        ),
        say!(
            lang,
            "Use --csv for a class.",
            "여러 프로그램의 결과는 --csv로 저장하세요."
        ),
    )
}

/// Without a failure to show, the page replays the input that was given, or the suite's first.
fn page<P: Puzzle>(
    puzzle: P,
    report: &Report<P::Case>,
    given: Option<P::Case>,
    context: &Context,
) -> String {
    let failing = report.finding().map(|finding| finding.trial.case.clone());
    let case = (failing.or(given)).unwrap_or_else(|| puzzle.suite().swap_remove(0).case);
    let replay = puzzle.replay(&case, report.diagnosis().map(|found| &found.model));
    let paragraphs = verdict::for_page(&verdict::blocks(puzzle, report, context));
    page::html(&replay, &paragraphs, context.lang)
}

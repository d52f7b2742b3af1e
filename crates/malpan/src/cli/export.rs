//! `malpan export`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, Command, value_parser};
use malpan_core::{Lang, Puzzle, say};

use super::{Outcome, Subcommand, arguments};
use crate::failure::Failure;
use crate::save;
use crate::view::message;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "export",
    command,
    run: |matches, lang| with_puzzle!(arguments::chosen_game(matches), run(matches, lang)),
};

fn command(lang: Lang) -> Command {
    let about = lang.pick(
        "Write the test suite as NAME.in and NAME.out files",
        "테스트 모음을 NAME.in, NAME.out 파일로 저장합니다",
    );
    let folder = arguments::positional("DIR", lang)
        .required(true)
        .value_parser(value_parser!(PathBuf));
    arguments::command(SUBCOMMAND.name, about, lang).args([
        arguments::game(lang),
        folder.help(lang.pick(
            "The folder. It is made if need be; nothing is overwritten",
            "저장할 폴더. 없으면 만들고, 있는 파일은 덮어쓰지 않습니다",
        )),
    ])
}

fn run<P: Puzzle>(puzzle: P, matches: &ArgMatches, lang: Lang) -> Outcome {
    let folder: &PathBuf = matches.get_one("DIR").expect("DIR is required");
    let suite = puzzle.suite();
    let mut files = Vec::new();
    for entry in &suite {
        files.push((
            folder.join(format!("{}.in", entry.name)),
            entry.case.to_string(),
        ));
        files.push((
            folder.join(format!("{}.out", entry.name)),
            format!("{}\n", entry.answer),
        ));
    }
    if let Some((taken, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        let name = taken.display();
        return Err(Failure::request(
            say!(
                lang,
                "{name} already exists, so nothing was written.",
                "이미 있는 파일이 있어 아무것도 저장하지 않았습니다: {name}"
            ),
            say!(
                lang,
                "Choose a new or empty folder.",
                "새 폴더나 빈 폴더를 지정하세요."
            ),
        ));
    }
    write_all(folder, &files, lang)?;

    let (count, name) = (suite.len(), folder.display());
    message::plain(&say!(
        lang,
        "Wrote {count} inputs and their answers to {name}.",
        "입력 {count}개와 정답을 {name}에 저장했습니다."
    ));
    Ok(ExitCode::SUCCESS)
}

/// Writes every file or, on a failure, takes back those that it wrote.
fn write_all(folder: &Path, files: &[(PathBuf, String)], lang: Lang) -> Result<(), Failure> {
    if folder.exists() && !folder.is_dir() {
        return Err(Failure::Write(
            folder.into(),
            std::io::ErrorKind::NotADirectory.into(),
        ));
    }
    fs::create_dir_all(folder).map_err(|error| Failure::Write(folder.into(), error))?;
    for (written, (path, text)) in files.iter().enumerate() {
        if let Err(failure) = save::file(path, text.as_bytes(), false, lang) {
            files[..written]
                .iter()
                .for_each(|(path, _)| _ = fs::remove_file(path));
            return Err(failure);
        }
    }
    Ok(())
}

//! Keeps the manual true. Every `console` block that calls `malpan` is run, and must show what was
//! printed. `UPDATE=1 cargo test` rewrites the blocks that do not.
//!
//! A sample may leave out part of its output: `...`, with a blank line before and after, stands for
//! any number of whole paragraphs.

#![cfg(unix)]

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use malpan_core::Game;
use malpan_core::mistakes::Mistake;
use serde_json::Value;
use support::judge::program;
use support::{BOARD, DICE, MALPAN, is_installed, run};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const OPENING: &str = "```console\n";

/// The numbers on a line with one of these differ from run to run, so they are not compared.
const VARYING: [&str; 10] = [
    " runs",
    "회 실행",
    "fails ",
    "개 실패",
    "inputs tried",
    "시험한 입력",
    "\"tried\"",
    "\"runs\"",
    "cpu_seconds",
    "memory_mb",
];

/// A block with the word on the left is skipped without the tool on the right.
const NEEDS: [(&str, &str); 4] = [
    ("--problem", "g++"),
    (".py", "python3"),
    ("python3", "python3"),
    ("study", "gcc"),
];

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path())
}

/// A home folder with the files that the samples name.
fn home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let write = |path: &Path, text: String| {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    for example in files_in("examples")
        .chain(files_in("examples/largest"))
        .filter(|own| own.is_file())
    {
        let text = fs::read_to_string(&example).unwrap();
        write(example.strip_prefix(ROOT).unwrap(), text);
    }
    let source = fs::read_to_string(program("hostile/dice.c")).unwrap();
    let stacking = fs::read_to_string(program("learners/17837/piece_records.c")).unwrap();
    for (file, text) in [
        ("jiho/17825.c", source.clone()),
        ("jiho/새로운 게임 2.c", stacking.replace("1000", "1001")),
        ("minseo/14502.py", String::new()),
        (
            "minseo/BOJ_17825.c",
            source.replace("has(\"wastes-die\")", "1"),
        ),
        ("minseo/BOJ_17837.c", stacking),
        ("yuna/week3.zip", String::new()),
    ] {
        write(format!("study/{file}").as_ref(), text);
    }
    home
}

/// Both streams of a shell line, without the spaces at the ends of lines.
fn printed(line: &str, home: &Path) -> String {
    let folder = Path::new(MALPAN).parent().unwrap().display();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {line}")])
        .current_dir(home)
        .env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()))
        .env("XDG_CACHE_HOME", home.join(".cache"))
        .env("LC_ALL", "C")
        .env_remove("CLICOLOR_FORCE")
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let text = text.replace(home.to_str().unwrap(), "~");
    String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"]))
}

/// Leaves out the middle of `printed`, keeping as many paragraphs at each end as `sample` does.
fn shortened(printed: &str, sample: &str) -> String {
    let [mut kept, shown] =
        [printed, sample].map(|text| Vec::from_iter(text.trim_end().split("\n\n")));
    match shown.iter().position(|&paragraph| paragraph == "...") {
        Some(gap) if kept.len() >= shown.len() => {
            kept.splice(gap..=gap + kept.len() - shown.len(), ["..."]);
            kept.join("\n\n") + "\n"
        }
        _ => printed.to_owned(),
    }
}

fn without_varying_numbers(text: &str) -> String {
    let mut steady = String::new();
    for line in text.split_inclusive('\n') {
        let varies = VARYING.iter().any(|word| line.contains(word));
        steady.extend(
            line.chars()
                .filter(|c| !(varies && (c.is_ascii_digit() || *c == ','))),
        );
    }
    steady
}

/// The block as it should be. A sample that is still true is left as it is.
fn corrected(block: &str, home: &Path) -> String {
    let mut text = String::new();
    let mut lines = block.split_inclusive('\n').peekable();
    while let Some(prompt) = lines.next() {
        let command = prompt.strip_prefix("$ ").expect("a block begins with `$ `");
        let next_of_sample = || lines.next_if(|line| !line.starts_with("$ "));
        let sample = String::from_iter(std::iter::from_fn(next_of_sample));
        let now = shortened(&printed(command, home), &sample);
        let is_true = without_varying_numbers(&now) == without_varying_numbers(&sample);
        text += prompt;
        text += if is_true { &sample } else { &now };
    }
    text
}

#[test]
fn a_sample_keeps_its_gap_and_ignores_only_what_varies() {
    let printed = "a\nb\n\nc\n\nd\n\ne\n";
    assert_eq!(shortened(printed, "x\n\n...\n"), "a\nb\n\n...\n");
    assert_eq!(shortened(printed, "x\n\n...\n\ny\n"), "a\nb\n\n...\n\ne\n");
    assert_eq!(shortened("a\n", "x\n\n...\n"), "a\n");
    assert_eq!(without_varying_numbers("12 runs\n191\n"), " runs\n191\n");
}

#[test]
fn the_samples_show_what_the_command_prints() {
    let (mut checked, mut untrue) = (0, String::new());
    let pages = files_in("").chain(files_in("docs"));
    for path in pages.filter(|path| path.extension().is_some_and(|end| end == "md")) {
        let (page, home) = (fs::read_to_string(&path).unwrap(), home());
        let mut parts = page.split(OPENING);
        let mut new_page = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("```\n").unwrap();
            let calls_malpan = block.contains("$ malpan ") || block.contains("| malpan ");
            let has_tool =
                |&(word, tool): &(&str, &str)| !block.contains(word) || is_installed(tool);
            let mut new_block = block.to_owned();
            if calls_malpan && NEEDS.iter().all(has_tool) {
                new_block = corrected(block, home.path());
                checked += 1;
            }
            if new_block != block {
                untrue += &format!(
                    "\n{} has:\n{block}\nbut it is:\n{new_block}",
                    path.display()
                );
            }
            new_page += &format!("{OPENING}{new_block}```\n{rest}");
        }
        if new_page != page && env::var_os("UPDATE").is_some() {
            fs::write(path, new_page).unwrap();
            untrue.clear();
        }
    }
    assert!(checked > 0, "no sample was found");
    assert!(untrue.is_empty(), "see UPDATE=1 cargo test\n{untrue}");
}

#[test]
fn the_tables_list_every_mistake() {
    let page = |name| fs::read_to_string(format!("{ROOT}/docs/{name}")).unwrap();
    let (english, korean) = (page("mistakes.md"), page("guide.ko.md"));
    for (game, input) in [(Game::NewGame2, BOARD), (Game::DiceYutnori, DICE)] {
        for mistake in Mistake::catalogue(game) {
            let first_cell = format!("| `{}` |", mistake.id());
            assert!(english.contains(&first_cell), "{mistake}");

            let replay = run(&format!("replay {game} --json --mistake {mistake}"), input);
            let replay: Value = serde_json::from_str(&replay.out).unwrap();
            let title = &replay["mistaken"]["mistakes"][0]["title"]["ko"];
            let row = format!("{first_cell} {}", title.as_str().unwrap());
            assert!(korean.contains(&row), "guide.ko.md lacks {row}");
        }
    }
}

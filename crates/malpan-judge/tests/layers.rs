//! The crate's imports run one way, as ARCHITECTURE.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module may name itself, and those in the rows below its own.
const LAYERS: [&[&str]; 10] = [
    &["judging"],
    &["stages"],
    &["report"],
    &["wording"],
    &["explain", "fix"],
    &["games"],
    &["search"],
    &["run"],
    &["program"],
    &["problem"],
];

/// A module's path, and its code without comments and tests.
type Modules = BTreeMap<Vec<String>, String>;

fn modules(folder: &Path, above: &[String]) -> Modules {
    let mut all = Modules::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().display().to_string();
        let own = [above, std::slice::from_ref(&name)].concat();
        if path.is_dir() {
            all.extend(modules(&path, &own));
        } else if path.extension().unwrap() == "rs" && !["lib", "tests"].contains(&&*name) {
            let text = fs::read_to_string(path).unwrap();
            let code = text
                .split("#[test]")
                .next()
                .unwrap()
                .split("mod tests {")
                .next()
                .unwrap();
            let lines = code
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            all.insert(
                if name == "mod" { above.to_vec() } else { own },
                lines.collect(),
            );
        }
    }
    all
}

/// The paths that `a::{b, c::d}` stands for, read from the start of `text`.
fn paths(text: &mut &str, mut path: Vec<String>) -> Vec<Vec<String>> {
    *text = text.trim_start();
    if let Some(rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        *text = rest;
        loop {
            all.extend(paths(text, path.clone()));
            let end = text.find([',', '}']).unwrap();
            let is_last = text[end..].starts_with('}');
            *text = &text[end + 1..];
            if is_last {
                return all;
            }
        }
    }
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match &text[..text.len() - rest.len()] {
        "" => return Vec::new(),
        "super" => _ = path.pop(),
        word => path.push(word.into()),
    }
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if text.len() < rest.len() && !text.starts_with('*') {
        paths(text, path)
    } else {
        vec![path]
    }
}

/// For each module, the other modules that it takes something from.
fn imports(all: &Modules) -> BTreeMap<&[String], BTreeSet<&[String]>> {
    let named = |own: &Vec<String>, code: &String| {
        let from_top = code.split("crate::").skip(1).map(|text| (text, Vec::new()));
        let beside = code
            .split("use super::")
            .skip(1)
            .map(|text| (text, own[..own.len() - 1].to_vec()));
        let children = all
            .keys()
            .filter(|other| other.split_last().unwrap().1 == &own[..]);
        let children =
            children.filter(|child| code.contains(&format!("{}::", child.last().unwrap())));
        let paths = from_top
            .chain(beside)
            .flat_map(|(mut text, start)| paths(&mut text, start));
        let owners = paths.filter_map(|path| all.keys().rfind(|module| path.starts_with(module)));
        owners
            .chain(children)
            .filter(|other| *other != own)
            .map(Vec::as_slice)
            .collect()
    };
    all.iter()
        .map(|(own, code)| (&own[..], named(own, code)))
        .collect()
}

#[test]
fn no_module_imports_one_beside_or_above_it() {
    let row = |module: &str| LAYERS.iter().position(|row| row.contains(&module)).unwrap();
    for (own, others) in imports(&modules("src".as_ref(), &[])) {
        for other in others.iter().filter(|other| other[0] != own[0]) {
            assert!(row(&other[0]) > row(&own[0]), "{own:?} imports {other:?}");
        }
    }
}

#[test]
fn the_search_and_the_fix_know_no_game() {
    for (own, code) in modules("src".as_ref(), &[]) {
        let code = code
            .replace("malpan_core::Rng", "")
            .replace("malpan_core::Text", "");
        let knows_one = code.contains("malpan_core") || code.contains("games::");
        assert!(
            !knows_one
                || ["judging", "stages", "report", "wording", "explain", "games"]
                    .contains(&&*own[0]),
            "{own:?}"
        );
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let yut = modules("../malpan-core/src/yut".as_ref(), &["yut".into()]);
    for all in [modules("src".as_ref(), &[]), yut] {
        let mut left = imports(&all);
        assert!(left.values().flatten().count() > all.len());
        while let Some((&leaf, _)) =
            (left.iter()).find(|(_, others)| others.iter().all(|it| !left.contains_key(it)))
        {
            left.remove(leaf);
        }
        assert!(
            left.is_empty(),
            "these lead into a circle: {:?}",
            left.keys()
        );
    }
}

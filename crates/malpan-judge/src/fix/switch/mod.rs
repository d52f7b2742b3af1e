//! Makes one copy of a program that holds many edits, so that it is built only once.
//!
//! The copy reads the file `malpan-watch`, which holds `EDIT STEPS`. It runs with that edit, counted
//! from 1, or with none for 0. If STEPS is not 0, it fails after so many lines or tests. That ends
//! an endless loop at once, and in the same way on every machine.

use std::collections::BTreeMap;
use std::ops::Range;

use super::edit::{Edit, Site, Splice, spliced};
use super::syntax::{Kind, Node, Tree};
use crate::source::{Purpose, SourceCode};

/// Stands before and after each edit in the copy, with the edit's index between them.
const BEGINS: &str = "/*malpan-edit ";
const ENDS: &str = "/*malpan-end*/";

pub fn setting(edit: Option<usize>, steps: u64) -> String {
    format!("{} {steps}", edit.map_or(0, |index| index + 1))
}

/// Steps are counted only where runs are short.
pub fn copy(tree: &Tree<'_>, edits: &[Edit], counts_steps: bool) -> SourceCode {
    let text = match () {
        _ if tree.is_python() => python(tree, edits),
        _ if tree.is_java() => {
            with_switches(tree, edits, counts_steps) + "\n" + include_str!("MalpanSwitch.java")
        }
        _ => include_str!("switch.h").to_owned() + &with_switches(tree, edits, counts_steps),
    };
    // It would overrule the host, which builds a copy for short runs as quickly as it can.
    let text = match counts_steps && !tree.is_python() {
        true => text.replace("#pragma GCC optimize", "//"),
        false => text,
    };
    let mut copy = SourceCode::new(&text, tree.source.language);
    copy.purpose = match counts_steps {
        true => Purpose::BriefTrials,
        false => Purpose::LongTrials,
    };
    copy
}

/// The indices of the edits on whose lines a compiler has found errors.
pub fn blamed(copy: &SourceCode, message: &str) -> Vec<usize> {
    let mut inside = None;
    let owner = |line: &str| {
        let begun = line
            .strip_prefix(BEGINS)
            .and_then(|rest| rest.split('*').next()?.parse().ok());
        let owner = begun.or(inside);
        inside = owner.filter(|_| !line.contains(ENDS));
        owner
    };
    let owners: Vec<Option<usize>> = copy.text.lines().map(owner).collect();
    let errors = message
        .lines()
        // A line number in the library's own files says nothing about the copy.
        .filter(|line| {
            !line
                .split(": ")
                .next()
                .is_some_and(|place| place.contains("/include/"))
        })
        .filter(|line| {
            ["error", "required from here", "requested here"]
                .iter()
                .any(|words| line.contains(words))
        });
    // As in `a.cpp:12:3: error` or `a.cpp(12): error`. The file's own name may hold a number too.
    let number = |line: &str| {
        let places = line.match_indices('.').map(|(dot, _)| {
            line[dot + 1..].trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '+')
        });
        let mut numbers = places.filter_map(|place| {
            place
                .strip_prefix([':', '('])?
                .split([':', ')', ','])
                .next()
        });
        numbers.find_map(|digits| digits.parse::<usize>().ok())
    };
    errors
        .filter_map(|line| *owners.get(number(line)?.checked_sub(1)?)?)
        .collect()
}

fn python(tree: &Tree<'_>, edits: &[Edit]) -> String {
    let bytes = |text: &str| format!("b\"{}\"", text.as_bytes().escape_ascii());
    let splice = |Splice { range, text, .. }: &Splice| {
        format!("({}, {}, {}),", range.start, range.end, bytes(text))
    };
    let rows = edits.iter().map(|edit| {
        format!(
            "({}),\n",
            String::from_iter(edit.splices.iter().map(splice))
        )
    });
    let (script, source) = (include_str!("switch.py"), bytes(&tree.source.text));
    format!(
        "{script}\n\nmalpan_run({source}, ((),\n{}))\n",
        String::from_iter(rows)
    )
}

/// At one offset: what closes comes first, then what stands between, then what opens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// The shortest closes first, and the longest opens first.
    Closes(usize),
    Between,
    Counts,
    Opens(std::cmp::Reverse<usize>),
}

fn with_switches(tree: &Tree<'_>, edits: &[Edit], counts_steps: bool) -> String {
    let text = &tree.source.text;
    let (chosen, step) = match tree.is_java() {
        true => ("MalpanSwitch.EDIT", "MalpanSwitch.step() && "),
        false => ("malpan_edit", "malpan_step(), "),
    };
    let tests = tree
        .nodes()
        .filter(|node| matches!(node.kind(), Kind::If | Kind::While | Kind::For));
    let tests = tests
        .filter_map(|node| node.child("condition"))
        .map(|test| test.without_brackets());
    let is_counted = |test: &Node<'_>| {
        counts_steps && !test.is(Kind::Declaration) && !test.scope().text().starts_with("constexpr")
    };
    let counted = Vec::from_iter(tests.filter(is_counted).map(|test| {
        let brackets = test
            .ancestors()
            .find(|around| around.role() == "condition")
            .filter(|around| around.is(Kind::Brackets));
        brackets.map_or(test.range().start, |brackets| brackets.range().start + 1)
    }));

    let mut pieces = BTreeMap::<(usize, Turn), String>::new();
    pieces.extend(
        counted
            .iter()
            .map(|&offset| ((offset, Turn::Counts), step.to_owned())),
    );
    let mut versions = BTreeMap::<_, Vec<(usize, String)>>::new();
    let mut additions = Vec::new();
    for (index, edit) in edits.iter().enumerate() {
        let marked = |code: &str| format!("\n{BEGINS}{index}*/ {code} {ENDS}\n");
        let mut splices = Vec::from_iter(&edit.splices);
        splices.dedup_by_key(|splice| &splice.site);
        for Splice {
            site, text: new, ..
        } in splices
        {
            match site {
                Site::Expression(range) | Site::Statement(range) => {
                    let own = edit.splices.iter().filter(|splice| splice.site == *site);
                    let steps = counted
                        .iter()
                        .filter(|&&offset| range.start < offset && offset < range.end);
                    let pieces = steps
                        .map(|&offset| (offset..offset, step))
                        .chain(own.map(|splice| (splice.range.clone(), &*splice.text)));
                    let code = spliced(&text[range.clone()], range.start, pieces);
                    let is_value = matches!(site, Site::Expression(_));
                    let version = marked(&if is_value {
                        format!("({code})")
                    } else {
                        format!("{{ {code} }}")
                    });
                    versions
                        .entry((range.start, range.end, is_value))
                        .or_default()
                        .push((index + 1, version));
                }
                Site::Between(offset) => additions.push((
                    (*offset, Turn::Between),
                    marked(&format!(
                        "if ({chosen} == {}) {{ {} }}",
                        index + 1,
                        new.trim()
                    )),
                )),
                Site::Fixed => {}
            }
        }
    }
    for ((start, end, is_value), versions) in versions {
        let (opening, closing) = choice(chosen, &versions, is_value);
        pieces.insert(
            (start, Turn::Opens(std::cmp::Reverse(end - start))),
            opening,
        );
        pieces.insert((end, Turn::Closes(end - start)), closing.into());
    }
    additions.extend(appeasing_java(tree));
    for (place, addition) in additions {
        *pieces.entry(place).or_default() += &addition;
    }
    spliced(
        text,
        0,
        pieces
            .iter()
            .map(|(&(offset, _), piece)| (offset..offset, piece.as_str())),
    )
}

/// What goes before and after some code, so that one of its versions can take its place. Edits
/// are numbered in the order of the source, so one comparison rules out all of them.
fn choice(chosen: &str, versions: &[(usize, String)], is_value: bool) -> (String, &'static str) {
    let ((last, last_version), earlier) = versions.split_last().expect("a site has a version");
    let each = Vec::from_iter(
        versions
            .iter()
            .map(|(number, _)| format!("{chosen} == {number}")),
    );
    let is_here = format!(
        "{chosen} >= {} && {chosen} <= {last} && ({})",
        versions[0].0,
        each.join(" || ")
    );
    let branches = each
        .iter()
        .zip(earlier)
        .map(|(test, (_, version))| match is_value {
            true => format!("{test} ? {version} : "),
            false => format!("if ({test}) {version} else "),
        });
    let branches = String::from_iter(branches) + last_version;
    match is_value {
        true => (format!("({is_here} ? ({branches}) : "), ")"),
        false => (format!("{{ if ({is_here}) {{ {branches} }} else "), "}"),
    }
}

/// Java refuses a variable that may have no value, and a method that may not return one. It would
/// say so far from the edit, so the copy leaves no room for either.
fn appeasing_java(tree: &Tree<'_>) -> Vec<((usize, Turn), String)> {
    let mut additions = Vec::new();
    for node in tree.nodes().filter(|_| tree.is_java()) {
        let Range { start, end } = node.range();
        let kind = node
            .parent()
            .and_then(|parent| parent.child("type"))
            .map(Node::text);
        let is_local = |declaration: Node<'_>| {
            !declaration.is_in(Kind::Class) && !declaration.text().starts_with("final ")
        };
        match (node.kind(), kind) {
            (Kind::Block, Some(kind)) if node.is_in(Kind::Function) && kind != "void" => {
                additions.push(((start + 1, Turn::Closes(0)), "if (true) {".to_owned()));
                additions.push(((end - 1, Turn::Counts), "} throw new Error();".to_owned()));
            }
            (Kind::Declarator, Some(kind))
                if node.child("value").is_none() && node.parent().is_some_and(is_local) =>
            {
                let value = match kind {
                    _ if node.text().contains('[') => "null",
                    "boolean" => "false",
                    "int" | "long" | "short" | "byte" | "char" | "float" | "double" => "0",
                    _ => "null",
                };
                additions.push(((end, Turn::Between), format!(" = {value}")));
            }
            _ => {}
        }
    }
    additions
}

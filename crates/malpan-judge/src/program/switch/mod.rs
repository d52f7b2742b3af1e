//! Makes one copy of a program that holds many edits, so that it is built only once.
//!
//! The copy reads the file `malpan-watch`, which holds `EDIT STEPS`. It runs with that edit, counted
//! from 1, or with none for 0. If STEPS is not 0, it fails after so many tests, or in Python calls
//! and rounds of loops. That ends an endless loop at once, and in the same way on every machine.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::edit::{Edit, Site, Splice, spliced};
use super::source::{Purpose, SourceCode, python_bytes as bytes};
use super::syntax::{Kind, Node, Syntax, Tree};

/// Stands before and after each edit in the copy, with the edit's index between them.
const BEGINS: &str = "/*malpan-edit ";
const ENDS: &str = "/*malpan-end*/";

pub fn setting(edit: Option<usize>, steps: u64) -> String {
    format!("{} {steps}", edit.map_or(0, |index| index + 1))
}

/// Steps are counted only where runs are short. The edits must be in the order of the source.
pub fn copy(source: &SourceCode, edits: &[Edit], counts_steps: bool) -> Option<SourceCode> {
    let tree = source.tree()?;
    let text = match tree.is_python() {
        true => python(tree, edits, counts_steps),
        false => with_chooser(tree.syntax, with_switches(tree, edits, counts_steps)),
    };
    // The pragma would overrule the host, which builds a copy for short runs as quickly as it can.
    let plain = || text.replace("\n#pragma GCC optimize", "\n//");
    Some(match counts_steps {
        true => source.copy(&plain(), Purpose::BriefTrials),
        false => source.copy(&text, Purpose::LongTrials),
    })
}

/// With the code that reads the setting.
pub(super) fn with_chooser(syntax: Syntax, code: String) -> String {
    match syntax {
        Syntax::Java => code + "\n" + include_str!("MalpanSwitch.java"),
        _ => include_str!("switch.h").to_owned() + &code,
    }
}

/// The edits that are left once a compiler has said this of their copy. With none to blame, half are.
pub fn without_refused(edits: &[Edit], copy: &str, message: &str) -> Vec<Edit> {
    let blamed = blamed(copy, message);
    let count = edits.len() / if blamed.is_empty() { 2 } else { 1 };
    let kept = (0..count).filter(|index| !blamed.contains(index));
    kept.map(|index| edits[index].clone()).collect()
}

/// The indices of the edits on whose lines a compiler has found errors.
pub fn blamed(copy: &str, message: &str) -> Vec<usize> {
    let mut inside = None;
    let owner = |line: &str| {
        let number = line.strip_prefix(BEGINS).and_then(|it| it.split_once('*'));
        let owner = number.and_then(|(it, _)| it.parse().ok()).or(inside);
        inside = owner.filter(|_| !line.contains(ENDS));
        owner
    };
    let owners: Vec<Option<usize>> = copy.lines().map(owner).collect();
    let signs = ["error", "required from here", "requested here"];
    let errors = (message.lines()).filter(|line| signs.iter().any(|sign| line.contains(sign)));
    let owner = |error| *owners.get(line_named_in(error)?.checked_sub(1)?)?;
    let blamed = Vec::from_iter(errors.clone().filter_map(owner));
    // Versions whose types do not go together are refused where the choice between them begins.
    let code = errors.filter_map(|error| copy.lines().nth(line_named_in(error)?.checked_sub(1)?));
    let chosen = code
        .flat_map(|own| ["EDIT == ", "malpan_edit == "].map(|name| own.split(name).skip(1)))
        .flatten();
    let number = |rest: &str| {
        rest.split([' ', ')'])
            .next()?
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
    };
    if blamed.is_empty() {
        chosen.filter_map(number).collect()
    } else {
        blamed
    }
}

/// The program's line in `a.cpp:12:3: error` or `a.cpp(12): error`. Its name may hold a number too.
pub fn line_named_in(error: &str) -> Option<usize> {
    let place = error.split(": ").next()?;
    let line = place.rsplit_once('.')?.1.split([':', '(', ')', ',']).nth(1);
    line?.parse().ok().filter(|_| !place.contains("/include/"))
}

fn python(tree: &Tree, edits: &[Edit], counts_steps: bool) -> String {
    let splice = |Splice { range, text, .. }: &Splice| {
        format!("({}, {}, {}),", range.start, range.end, bytes(text))
    };
    let row = |edit: &Edit| String::from_iter(edit.splices.iter().map(splice));
    let rows = String::from_iter(edits.iter().map(|edit| format!("({}),\n", row(edit))));
    let (script, source) = (include_str!("switch.py"), bytes(&tree.text));
    let counters = tree.nodes().filter(|_| counts_steps).filter_map(counter_in);
    let counters =
        String::from_iter(counters.map(|(at, text)| format!("({at}, {at}, {}),", bytes(&text))));
    let starts = tree.root().parts().into_iter().map(Node::start);
    // Such an import changes how all that follows it is compiled.
    let is_whole = tree.text.contains("__future__");
    let starts = starts.filter(|&at| !is_whole && tree.text[..at].ends_with('\n'));
    let starts = String::from_iter(starts.map(|at| format!("{at},")));
    format!("{script}\n\nmalpan_run({source}, ((),\n{rows}),\n({counters}), ({starts}))\n")
}

/// Where the body of a Python loop or function can count its steps, and the code that does.
fn counter_in(node: Node<'_>) -> Option<(usize, String)> {
    let body = node
        .child("body")
        .filter(|_| node.is_loop() || node.is(Kind::Function))?;
    let colon = node
        .children()
        .find(|own| own.is(Kind::Sign) && own.text() == ":")?;
    let before = node.tree.text[..body.start()].rsplit('\n').next()?;
    let call = match before.trim().is_empty() {
        true => format!("\n{before}__malpan_step__()"),
        false => " __malpan_step__();".into(),
    };
    body.is(Kind::Block).then_some((colon.range().end, call))
}

/// At one offset: what closes comes first, then what stands between, then what opens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// The shortest closes first, and the longest opens first.
    Closes(usize),
    Between,
    Counts,
    Opens(Reverse<usize>),
}

pub(super) fn with_switches(tree: &Tree, edits: &[Edit], counts_steps: bool) -> String {
    let (chosen, step) = match tree.syntax == Syntax::Java {
        true => ("MalpanSwitch.EDIT", "MalpanSwitch.step() && "),
        false => ("malpan_edit", "malpan_step(), "),
    };
    let counted = Vec::from_iter(tree.nodes().filter(|_| counts_steps).filter_map(test_of));
    let mut pieces = Vec::from_iter(counted.iter().map(|&at| (at, Turn::Counts, step.into())));
    let mut versions = BTreeMap::<_, Vec<(usize, String)>>::new();
    for (index, edit) in edits.iter().enumerate() {
        let (number, marked) = (index + 1, |code| {
            format!("\n{BEGINS}{index}*/ {code} {ENDS}\n")
        });
        for own in edit.splices.chunk_by(|a, b| a.site == b.site) {
            let (range, is_value) = match own[0].site.clone() {
                Site::Expression(range) => (range, true),
                Site::Statement(range) => (range, false),
                Site::Between(offset) => {
                    let code = format!("if ({chosen} == {number}) {{ {} }}", own[0].text.trim());
                    pieces.push((offset, Turn::Between, marked(code)));
                    continue;
                }
                Site::Fixed => continue,
            };
            let Range { start, end } = range;
            let steps = counted.iter().filter(|&&at| start < at && at < end);
            let changes = (steps.map(|&at| (at..at, step))).chain(own.iter().map(Splice::piece));
            let code = spliced(&tree.text[range], start, changes);
            let version = marked(if is_value { ["(", ")"] } else { ["{", "}"] }.join(&code));
            (versions.entry((start, end, is_value)).or_default()).push((number, version));
        }
    }
    for ((start, end, is_value), versions) in versions {
        let (opening, closing) = choice(chosen, &versions, is_value);
        pieces.push((start, Turn::Opens(Reverse(end - start)), opening));
        pieces.push((end, Turn::Closes(end - start), closing.into()));
    }
    let of_java = tree.nodes().filter(|_| tree.syntax == Syntax::Java);
    pieces.extend(of_java.flat_map(appeasing_java));
    pieces.sort_by_key(|&(offset, turn, _)| (offset, turn));
    let pieces = pieces.into_iter().map(|(at, _, text)| (at..at, text));
    spliced(&tree.text, 0, pieces)
}

/// The offset at which a branch or a loop can count a step.
fn test_of(node: Node<'_>) -> Option<usize> {
    let test = (node.child("condition")).filter(|_| node.is(Kind::If) || node.is_loop())?;
    let inner = test.parts().pop().filter(|_| test.is(Kind::Brackets));
    let is_constant = |own: Node<'_>| own.children().take(2).any(|it| it.text() == "constexpr");
    let test = Some(inner.unwrap_or(test)).filter(|test| !test.is(Kind::Declaration))?;
    (!is_constant(node) && !is_constant(node.scope())).then(|| test.start())
}

/// What goes before and after some code, so that one of its versions can take its place. Edits
/// are numbered in the order of the source, so one comparison rules out all of them.
fn choice(chosen: &str, versions: &[(usize, String)], is_value: bool) -> (String, &'static str) {
    let ((last, last_version), earlier) = versions.split_last().expect("a site has a version");
    let tests = versions.iter().map(|(own, _)| format!("{chosen} == {own}"));
    let (first, any) = (versions[0].0, Vec::from_iter(tests).join(" || "));
    let is_here = format!("{chosen} >= {first} && {chosen} <= {last} && ({any})");
    let branches = earlier.iter().map(|(number, version)| match is_value {
        true => format!("{chosen} == {number} ? {version} : "),
        false => format!("if ({chosen} == {number}) {version} else "),
    });
    let branches = String::from_iter(branches) + last_version;
    match is_value {
        true => (format!("({is_here} ? ({branches}) : "), ")"),
        false => (format!("{{ if ({is_here}) {{ {branches} }} else "), "}"),
    }
}

/// Java refuses a variable that may have no value, and a method that may not return one. It would
/// say so far from the edit, so the copy leaves no room for either.
fn appeasing_java(node: Node<'_>) -> Vec<(usize, Turn, String)> {
    let (Range { start, end }, holder) = (node.range(), node.up());
    let is_local = !holder.is_in(Kind::Class) && !holder.text().starts_with("final ");
    match (node.kind(), holder.child("type").map(Node::text)) {
        (Kind::Block, Some(kind)) if holder.is(Kind::Function) && kind != "void" => vec![
            (start + 1, Turn::Closes(0), "if (true) {".into()),
            (end - 1, Turn::Counts, "} throw new Error();".into()),
        ],
        (Kind::Declarator, Some(kind)) if node.child("value").is_none() && is_local => {
            let value = match kind {
                _ if node.text().contains('[') => "null",
                "boolean" => "false",
                "int" | "long" | "short" | "byte" | "char" | "float" | "double" => "0",
                _ => "null",
            };
            vec![(end, Turn::Between, format!(" = {value}"))]
        }
        _ => Vec::new(),
    }
}

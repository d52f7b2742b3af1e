//! Finds the parts of a source that are not its logic, and the edits that set them aside. Every
//! line keeps its number.

mod prints;
mod rewriting;

pub use prints::{Print, marked, prints, segments};

use rewriting::{deleting, replacing};

use super::edit::Edit;
use super::source::FileName;
use super::syntax::{Kind, Node, Syntax, Tree};

/// What suits a learner's own computer, or another site, and fails on this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    File,
    WrittenFile,
    TestCount,
    DebugPrint,
    /// Such as `#1` before the answer.
    Label,
    BadExit,
}

const READERS: &str = "input readline readLine nextLine nextInt next scanf scanf_s";

/// Makes the code that opens this file use a standard stream.
pub fn without_file(tree: &Tree, file: &FileName) -> Option<Edit> {
    let mut names = tree
        .all(Kind::Text)
        .filter(|own| Some(own.line()) == file.line);
    let name = names.find(|own| own.text().contains(&file.path))?;
    let statement = name.statement().or(name.enclosing(Kind::Declaration))?;
    let code = statement.text().replace(' ', "");
    let redirects = [
        "sys.stdin=",
        "sys.stdout=",
        "stdin=",
        "System.setIn(",
        "System.setOut(",
        "freopen",
    ];
    if redirects.iter().any(|start| code.starts_with(start)) {
        return Some(deleting(statement));
    }
    let (side, mut calls) = (
        usize::from(file.is_written),
        name.outer().filter(|own| own.is(Kind::Call)),
    );
    let creates = |own: &Node<'_>| {
        own.child("type")
            .is_some_and(|kind| kind.text().contains("File"))
    };
    let (call, streams) = match tree.syntax {
        Syntax::Python => (
            calls.find(|own| own.is_named("open"))?,
            ["open(0)", "open(1, \"w\")"],
        ),
        Syntax::Java => match calls.filter(creates).last()? {
            call if call.child("type")?.text().ends_with("er") => (
                call,
                [
                    "new java.io.InputStreamReader(System.in)",
                    "new java.io.OutputStreamWriter(System.out)",
                ],
            ),
            call => (call, ["System.in", "System.out"]),
        },
        _ if code.contains("fstream") => {
            let (stream, usual) = (statement.name()?.text(), ["cin", "cout"][side]);
            return Some(replacing(
                statement,
                &format!("auto &{stream} = std::{usual};"),
            ));
        }
        _ => (
            calls.find(|own| own.is_named("fopen"))?,
            ["stdin", "stdout"],
        ),
    };
    Some(replacing(call, streams[side]))
}

/// Takes 1 for a count that is read first, and only tells how often all the rest is read.
pub fn without_test_count(tree: &Tree) -> Option<Edit> {
    let is_read = |node: &Node<'_>| {
        let is_stream = node
            .sides()
            .is_some_and(|(left, sign, _)| sign == ">>" && left.text().ends_with("cin"));
        node.is(Kind::Call) && node.is_named(READERS) || is_stream
    };
    let reads = Vec::from_iter(tree.nodes().filter(is_read));
    reads.iter().find_map(|&read| {
        let converts = |own: &Node<'_>| own.is(Kind::Call) && own.is_named("int parseInt valueOf");
        let mut around = read.ancestors().take_while(|own| !own.is_in(Kind::Block));
        let (value, statement) = (around.find(converts).unwrap_or(read), read.statement()?);
        let (count, edit) = match (
            read.is_named("scanf scanf_s") || read.is(Kind::Binary),
            value.is_stored(),
        ) {
            (true, _) => {
                let [_, count] = Vec::from_iter(statement.all(Kind::Name)).try_into().ok()?;
                (
                    Some(count),
                    replacing(statement, &format!("{} = 1;", count.text())),
                )
            }
            _ if value == read && !read.is_named("nextInt") => return None,
            (_, true) => (Some(value.up().name()?), replacing(value, "1")),
            _ => (None, replacing(value, "1")),
        };
        let is_in_head = |repeated: Node<'_>, node| {
            repeated.holds(node) && repeated.child("body").is_some_and(|body| !body.holds(node))
        };
        let uses = Vec::from_iter(read.scope().all(Kind::Name).filter(|own| {
            count.is_some_and(|count| own.text() == count.text()) && own.start() >= statement.end()
        }));
        let first = uses.first().copied().or(count.is_none().then_some(value))?;
        let repeated = first.loop_around().filter(|&own| is_in_head(own, first))?;
        let is_only_count = uses.iter().all(|&own| is_in_head(repeated, own));
        let mut others = reads.iter().filter(|&&own| own != read);
        let is_first = others
            .clone()
            .all(|own| own.scope() != read.scope() || repeated.holds(*own));
        // A program that reads its rows in such a loop reads the size of the board elsewhere.
        let has_caller = |function: Node<'_>| {
            let name = function.function_name().map_or("", Node::text);
            let mut calls = read
                .scope()
                .all(Kind::Call)
                .filter(|call| call.is_named(name));
            calls.any(|call| !repeated.holds(call) && call.scope() == read.scope())
        };
        let is_outermost = read.scope().parent().is_none() || read.scope().is_named("main");
        let reads_all =
            others.clone().next().is_some() && !others.any(|own| has_caller(own.scope()));
        (is_only_count && is_first && is_outermost && reads_all).then_some(edit)
    })
}

/// Makes each way out with this status leave with 0.
pub fn without_status(tree: &Tree, status: i32) -> Vec<Edit> {
    let leaves = |number: &Node<'_>| {
        let returns = number.up().has_sign("return") && number.scope().is_named("main");
        let is_status = number.number().is_some_and(|own| own as u8 == status as u8);
        is_status && (returns || number.is_argument_of("exit quit _exit"))
    };
    tree.nodes()
        .filter(leaves)
        .map(|number| replacing(number, "0"))
        .collect()
}

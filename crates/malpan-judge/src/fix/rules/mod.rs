//! Lists the small edits that could fix a source. Each rule is written once, for all languages.

mod expressions;
mod idioms;
mod insertions;
mod names;
mod statements;

use std::collections::HashSet;

use crate::problem::Case;
use crate::program::edit::{Edit, Splice};
use crate::program::editor::Rule;
use crate::program::guide::Guide;
use crate::program::source::SourceCode;
use crate::program::syntax::{Kind, Tree, Variables};

pub const RULES: [&[Rule]; 5] = [
    expressions::RULES,
    names::RULES,
    statements::RULES,
    insertions::RULES,
    idioms::RULES,
];

/// The edits that the guide points at, and then all others, the cheapest first. Each comes once.
pub fn edits(source: &SourceCode, guide: &impl Guide, failing: &Case) -> [Vec<Edit>; 2] {
    let Some(tree) = source.tree() else {
        return Default::default();
    };
    let (variables, lines) = (Variables::of(tree), guide.lines(tree));
    let rules = RULES.into_iter().chain([guide.rules()]).flatten();
    let mut edits = Vec::from_iter(rules.flat_map(|rule| rule.edits(tree, &variables)));
    for edit in &mut edits {
        edit.cost -= match lines.iter().map(|line| line.abs_diff(edit.line())).min() {
            Some(0) => 20,
            Some(1..=5) => 12,
            _ => 0,
        };
    }
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    let mut sifted = |mut edits: Vec<Edit>| {
        edits.retain(|edit| {
            is_allowed(tree, edit) && !guide.rules_out(edit) && seen.insert(edit.splices.clone())
        });
        edits
    };
    [
        sifted(guide.likeliest(tree, &edits, failing)),
        sifted(edits),
    ]
}

/// An edit changes something, stays within lines, and leaves strings as they are.
fn is_allowed(tree: &Tree, edit: &Edit) -> bool {
    let old = |splice: &Splice| &tree.text[splice.range.clone()];
    let is_allowed = |splice @ Splice { range, text, .. }: &Splice| {
        let mut strings = (tree.all(Kind::Text)).filter(|own| range.contains(&own.start()));
        // Java wants these first in a constructor, and would not say which edit is in their way.
        let is_before = |call| tree.text[range.start..].starts_with(call);
        !old(splice).contains('\n')
            && (tree.is_python() || !is_before("super(") && !is_before("this("))
            && (!old(splice).contains(['"', '\'']) || strings.all(|own| text.contains(own.text())))
    };
    edit.splices.iter().all(is_allowed) && edit.splices.iter().any(|own| old(own) != own.text)
}

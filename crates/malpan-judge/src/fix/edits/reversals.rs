//! Edits that turn a stack over, as a red cell does.

use super::Editor;
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node, Variable};
use crate::language::Language;

impl<'t> Editor<'t> {
    pub(super) fn add_reversal(&mut self, node: Node<'t>) {
        let is_slice = node.is(Kind::Index) && node.parts().iter().any(|part| part.is(Kind::Slice));
        let is_list = node.is(Kind::Name) && self.variables.named(node).is_some_and(is_stack);
        let is_read = node.role() == "right" || node.is_in(Kind::Arguments);
        if self.tree.is_python() && (is_slice || is_list) && is_read {
            self.replace(Topic::Order, 44, node, format!("{}[::-1]", node.text()));
        }
        let branch = node.parent().filter(|block| block.is(Kind::Block));
        let branch = branch.filter(|block| block.is_in(Kind::If) || block.is_in(Kind::Else));
        let Some(branch) = branch else { return };
        let stacks = self.variables.near(node).filter(|own| is_stack(own));
        let stacks = stacks
            .filter(|own| node.mentions(own.name()) && own.declared.scope() == branch.scope());
        for name in Vec::from_iter(stacks.map(Variable::name)) {
            let call = match self.tree.source.language {
                Language::Cpp => format!("reverse({name}.begin(), {name}.end());"),
                Language::Java => format!("java.util.Collections.reverse({name});"),
                _ => return,
            };
            // Without its header, `reverse` would cost a build.
            let code = &self.tree.source.code;
            if self.tree.is_java() || code.contains("algorithm>") || code.contains("stdc++") {
                self.add(Topic::Order, 44, [Splice::before(node, &call)]);
            }
        }
    }
}

fn is_stack(variable: &Variable<'_>) -> bool {
    let kinds = [
        "list",
        "vector<",
        "deque<",
        "List<",
        "ArrayList<",
        "LinkedList<",
    ];
    kinds.iter().any(|kind| variable.shape.starts_with(kind)) && !variable.shape.ends_with(']')
}

//! Edits of a board whose links are statements, such as `next[23] = 29`, `join(23, 29)` or `a.next = b`.

use super::Editor;
use crate::fix::edit::{Splice, Topic, spliced};
use crate::fix::syntax::{Kind, Node};

/// Fewer such statements in a block are no board.
const FEWEST: usize = 6;

pub struct Link<'t> {
    statement: Node<'t>,
    from: Node<'t>,
    pub to: Node<'t>,
}

impl<'t> Link<'t> {
    pub fn of(statement: Node<'t>) -> Option<Self> {
        match Vec::from_iter(statement.all(Kind::Number).take(3))[..] {
            [from, to] if statement.is(Kind::Statement) => Some(Self {
                statement,
                from,
                to,
            }),
            _ => None,
        }
    }

    /// Adds the link that goes on from where this one ends.
    pub fn continued_to(&self, cell: i64) -> Splice {
        let (model, cell) = (self.statement, cell.to_string());
        let numbers = [
            (self.from.range(), self.to.text()),
            (self.to.range(), &*cell),
        ];
        Splice::after(model, &spliced(model.text(), model.range().start, numbers))
    }
}

impl<'t> Editor<'t> {
    /// `a.next.next` may be a link short, most of all if that place gets a value twice.
    pub(super) fn lengthen_chain(&mut self, chain: Node<'t>, object: Node<'t>) {
        let link = &chain.text()[object.text().len()..];
        let is_stored = chain.is_in(Kind::Assignment);
        if is_stored && self.tree.source.code.contains(&link.repeat(2)) {
            let places = self.tree.all(Kind::Member);
            let twins =
                places.filter(|other| other.role() == "left" && other.text() == chain.text());
            let cost = if chain.role() == "left" && twins.count() > 1 {
                8
            } else {
                34
            };
            self.replace(Topic::Link, cost, chain, format!("{}{link}", chain.text()));
        }
    }

    /// A cell that a link leads to, and none from, may have lost its own.
    pub(super) fn close_gap(&mut self, block: Node<'t>) {
        let links = Vec::from_iter(block.parts().into_iter().filter_map(Link::of));
        if links.len() < FEWEST {
            return;
        }
        let is_left = |cell: Node<'_>| links.iter().any(|link| link.from.text() == cell.text());
        for dead_end in links.iter().filter(|link| !is_left(link.to)).take(4) {
            let cells = links.iter().flat_map(|link| [link.from, link.to]).take(80);
            for cell in cells.filter_map(Node::number) {
                self.add(Topic::Statement, 52, [dead_end.continued_to(cell)]);
            }
        }
    }
}

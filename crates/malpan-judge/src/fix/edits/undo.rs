//! Edits that add what a search must do before it calls itself, or undo afterwards.

use super::{Editor, stores};
use crate::fix::edit::{Splice, Topic};
use crate::fix::syntax::{Kind, Node};

/// A method that adds to a container, and the call that takes that back.
const REMOVALS: [(&str, &str); 6] = [
    ("append", "pop()"),
    ("push_back", "pop_back()"),
    ("emplace_back", "pop_back()"),
    ("push", "pop()"),
    ("addLast", "pollLast()"),
    ("offerLast", "pollLast()"),
];

impl<'t> Editor<'t> {
    /// What a search does before it calls itself, it must undo afterwards, and the reverse.
    pub(super) fn mirror_around(&mut self, call: Node<'t>) {
        let turn = call
            .ancestors()
            .find(|around| around.is_loop())
            .unwrap_or(call.scope());
        let siblings = call.parent().map_or(Vec::new(), Node::parts);
        let later = Vec::from_iter(
            siblings
                .into_iter()
                .skip_while(|&other| other != call)
                .skip(1)
                .filter(|other| other.is(Kind::Statement)),
        );
        let earlier = turn
            .all(Kind::Statement)
            .filter(|other| other.range().end <= call.range().start);
        let squeezed = |text: &str| text.replace([' ', '\t'], "");
        let lacks = |range: std::ops::Range<usize>, text: &str| {
            !squeezed(&self.tree.source.code[range]).contains(&squeezed(text).replace(';', ""))
        };
        let mut edits = Vec::new();
        for done in earlier.filter(|&done| self.is_usable_at(done, call.range().end)) {
            for (place, undo, cost) in self.reversals(done, turn) {
                let is_missing = lacks(call.range().end..turn.range().end, &undo);
                let cost = cost + if is_missing { 0 } else { 70 };
                let beside = later.iter().filter(|other| other.text().starts_with(place));
                edits.extend(beside.map(|&wrong| (cost, Splice::replace(wrong, &undo))));
                let extra = if later.iter().any(|other| other.text().starts_with(place)) {
                    20
                } else {
                    0
                };
                edits.extend([
                    (
                        cost + extra,
                        Splice::after(*later.last().unwrap_or(&call), &undo),
                    ),
                    (cost + extra + 14, Splice::after(call, &undo)),
                ]);
            }
        }
        for &undone in &later {
            let flags = self.reversals(undone, undone).into_iter();
            let missing =
                flags.filter(|(_, done, _)| lacks(turn.range().start..call.range().start, done));
            edits.extend(missing.map(|(_, done, cost)| (cost + 4, Splice::before(call, &done))));
        }
        for (cost, splice) in edits {
            self.add(Topic::Undo, cost, [splice]);
        }
    }

    /// A `continue` before the call also skips the undoing after it.
    pub(super) fn undo_before_skipping(&mut self, call: Node<'t>) {
        let Some(turn) = call.ancestors().find(|around| around.is_loop()) else {
            return;
        };
        let writes = |node: Node<'t>| node.descendants().flat_map(stores).map(|(place, _)| place);
        let skips = turn.all(Kind::Jump).filter(|jump| {
            jump.text().starts_with("continue")
                && jump.is_in(Kind::Block)
                && jump.range().end < call.range().start
        });
        for skip in skips {
            let is_done = |place: Node<'t>| {
                writes(turn)
                    .any(|own| own.range().end < skip.range().start && own.text() == place.text())
            };
            let later = turn.all(Kind::Statement);
            let later = later.filter(|other| other.range().start >= call.range().end);
            for undo in later.filter(|&undo| writes(undo).any(is_done)) {
                self.add(Topic::Undo, 10, [Splice::before(skip, undo.text())]);
            }
        }
    }

    /// Statements that would take this one back, each with the place that it changes and its cost.
    fn reversals(&self, statement: Node<'t>, around: Node<'t>) -> Vec<(&'t str, String, i32)> {
        let Some(&done) = statement.parts().first() else {
            return Vec::new();
        };
        let mut found = Vec::new();
        let mut add = |place: Node<'t>, rest: String, cost| {
            found.push((
                place.text(),
                self.statement(format!("{}{rest}", place.text())),
                cost,
            ))
        };
        let sign = done.sign().map_or("", Node::text);
        match (done.kind(), &done.parts()[..]) {
            (Kind::Step, &[place]) => add(
                place,
                if sign == "++" { "--" } else { "++" }.into(),
                self.cost_of_undoing(place),
            ),
            (Kind::Assignment, &[place, value]) if matches!(sign, "+=" | "-=") => {
                add(
                    place,
                    format!(
                        " {} {}",
                        if sign == "+=" { "-=" } else { "+=" },
                        value.text()
                    ),
                    self.cost_of_undoing(place),
                );
            }
            (Kind::Call, _) => {
                let object = done.child("object").or(done
                    .child("function")
                    .and_then(|member| member.sides())
                    .map(|sides| sides.0));
                let name = done.function_name().map(Node::text);
                let removal = REMOVALS.into_iter().find(|(adds, _)| Some(*adds) == name);
                object
                    .zip(removal)
                    .into_iter()
                    .for_each(|(object, (_, removal))| add(object, format!(".{removal}"), 6));
            }
            _ => {}
        }
        let copies = Vec::from_iter(
            around
                .descendants()
                .take_while(|earlier| earlier.range().start < done.range().end)
                .flat_map(stores),
        );
        for (place, value) in stores(done) {
            let saved = copies
                .iter()
                .filter(|(copy, origin)| origin.text() == place.text() && copy.is(Kind::Name));
            let values = self
                .flipped(value)
                .into_iter()
                .chain(saved.map(|(copy, _)| copy.text()))
                .chain(self.nothing_for(place).filter(|word| *word != value.text()));
            values.for_each(|old| add(place, format!(" = {old}"), self.cost_of_undoing(place)));
        }
        found
    }

    /// The word for no object, if the program uses it for this field or array.
    fn nothing_for(&self, place: Node<'t>) -> Option<&'t str> {
        let holder = |place: Node<'t>| match place.kind() {
            Kind::Member => place.parts().pop().map(Node::text),
            Kind::Index => place.all(Kind::Name).next().map(Node::text),
            _ => None,
        };
        let own = holder(place)?;
        let mut pairs = self.tree.nodes().filter_map(Node::sides);
        let (_, _, nothing) = pairs.find(|&(other, _, value)| {
            matches!(value.text(), "null" | "None" | "NULL" | "nullptr")
                && holder(other) == Some(own)
        })?;
        Some(nothing.text())
    }

    /// A variable of the loop itself begins afresh, and needs no undoing.
    fn cost_of_undoing(&self, place: Node<'t>) -> i32 {
        let turn = place.ancestors().filter(|around| around.is_loop()).last();
        let own = self.variables.named(place).filter(|_| place.is(Kind::Name));
        let is_fresh = own
            .zip(turn)
            .is_some_and(|(own, turn)| turn.range().contains(&own.declared.range().start));
        if is_fresh { 75 } else { 4 }
    }

    /// Where a cell is filled or marked, the cell that was left must be emptied or unmarked.
    pub(super) fn clear_the_old(&mut self, statement: Node<'t>, filled: Node<'t>, value: Node<'t>) {
        let Some(turn) = statement
            .ancestors()
            .find(|around| around.is_loop() || around.is(Kind::Function))
        else {
            return;
        };
        if let Some(opposite) = self.flipped(value).filter(|_| !filled.is(Kind::Name)) {
            let (_, _, key) = filled.sides().unwrap_or((filled, "", filled));
            let holder = if filled.is(Kind::Member) {
                filled.parts()[0]
            } else {
                key
            };
            // Before the variable moves on, the same words name the old cell.
            let moves_on = |node: &Node<'t>| {
                node.range().end < statement.range().start
                    && stores(*node)
                        .iter()
                        .any(|(place, _)| place.text() == holder.text())
            };
            let moves = Vec::from_iter(turn.descendants().filter(moves_on));
            let clearing = self.statement(format!("{} = {opposite}", filled.text()));
            let starts = moves.iter().take(2).filter_map(|node| {
                node.ancestors()
                    .find(|around| around.parent() == turn.child("body"))
            });
            for (index, start) in starts.enumerate() {
                let splice = if index == 0 {
                    Splice::after(start, &clearing)
                } else {
                    Splice::before(start, &clearing)
                };
                self.add(Topic::Undo, 22, [splice]);
            }
        }
    }
}
